"""The columns of each table, the words for their values, and the templates made from them."""

import csv
import io
from functools import cache
from typing import Any

import yaml

from tripdesk_booking.settings import DATA
from tripdesk_booking.words import folded
from tripdesk_shared.contracts.imports import Column, TableKind


@cache
def data(name: str) -> dict[str, Any]:
    content: dict[str, Any] = yaml.safe_load((DATA / f"imports/{name}.yaml").read_bytes())
    return content


def columns_of(kind: TableKind) -> list[Column]:
    return [Column(name=name, **about) for name, about in data("columns")[kind].items()]


@cache
def _spellings(topic: str) -> dict[str, str]:
    values = data("values")[topic]
    return {folded(word): value for value, words in values.items() for word in (value, *words)}


def meaning(topic: str, text: str) -> str | None:
    return _spellings(topic).get(folded(text))


def _template_rows(kind: TableKind) -> list[list[str]]:
    columns = columns_of(kind)
    examples = zip(*(column.examples or ["", ""] for column in columns), strict=True)
    return [[column.name for column in columns], *map(list, examples)]


def csv_template(kind: TableKind) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_template_rows(kind))
    return text.getvalue().encode("utf-8-sig")


def xlsx_template(kind: TableKind) -> bytes:
    from openpyxl import Workbook
    from openpyxl.comments import Comment

    book, content = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title = kind
    for row in _template_rows(kind):
        sheet.append(row)
    for number, column in enumerate(columns_of(kind), 1):
        sheet.cell(1, number).comment = Comment(column.help, "Tripdesk")
    book.save(content)
    return content.getvalue()
