"""Users' CSV and XLSX tables, as they really save them.

Every refusal is `Invalid` with the code `bad_table`, and names the line and column.
"""

import csv
import datetime as dt
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import TypeVar

from tripdesk_shared import cells
from tripdesk_shared.errors import Invalid, TooLarge
from tripdesk_shared.text import decode

MAX_ROWS = 200_000
MAX_COLUMNS = 200
MAX_UNPACKED_BYTES = 300_000_000
HEADER_WITHIN_LINES = 30
SEPARATORS = ",;\t|，"

Columns = Mapping[str, Collection[str]]
"""Each column's name, with other headings for it. Case, spaces and punctuation do not count."""
Lines = Iterator[tuple[int, list[str]]]
Value = TypeVar("Value")


class BadTable(Invalid):
    code = "bad_table"


@dataclass(frozen=True)
class Row:
    """Each reader gives None (`text`: "") for an empty cell or an absent column."""

    line: int
    values: dict[str, str]
    table: "Table" = field(repr=False)

    def text(self, column: str) -> str:
        return self.values.get(column, "")

    def number(self, column: str, *, units: Collection[str] = ()) -> Decimal | None:
        """`units`, such as a currency's code and signs, may stand before or after it."""

        def parse(text: str) -> Decimal:
            for unit in sorted(units, key=len, reverse=True):
                text = text.lower().removeprefix(unit.lower()).removesuffix(unit.lower()).strip()
            mark = self.table.decimal_mark
            return cells.number(text, mark or self.table.usual_mark, mark_is_sure=bool(mark))

        return self._parsed(column, parse)

    def integer(self, column: str) -> int | None:
        number = self.number(column)
        if number is not None and number % 1:
            raise self.refusal(column, "is not a whole number")
        return None if number is None else int(number)

    def date(self, column: str) -> dt.date | None:
        return self._parsed(column, lambda text: cells.date(text, self.table.date_order))

    def time(self, column: str) -> dt.time | None:
        return self._parsed(column, cells.time)

    def moment(self, column: str) -> dt.datetime | None:
        return self._parsed(column, lambda text: cells.moment(text, self.table.date_order))

    def boolean(self, column: str) -> bool | None:
        return self._parsed(column, cells.boolean)

    def need(self, column: str, read: Callable[[str], Value | None]) -> Value:
        """For a cell that must be filled: `row.need("price", row.number)`."""
        value = read(column)
        if value is None or value == "":
            raise self.refusal(column, "is empty")
        return value

    def refusal(self, column: str, reason: str) -> BadTable:
        heading = self.table.headings.get(column, column)
        value = f'"{self.text(column)[:60]}"' if self.text(column) else "the cell"
        return BadTable(
            f"Line {self.line}, column {heading}: {value} {reason}.",
            facts={"line": self.line, "column": heading},
        )

    def _parsed(self, column: str, parse: Callable[[str], Value]) -> Value | None:
        text = unicodedata.normalize("NFKC", self.text(column))
        try:
            return None if text.lower() in ("", "-", "—", "n/a", "na", "null") else parse(text)
        except ValueError as error:
            raise self.refusal(column, str(error)) from None


@dataclass
class Table:
    headings: dict[str, str]
    """The known columns that the file has, with the headings that it gives them."""
    ignored: list[str]
    usual_mark: cells.DecimalMark
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def decimal_mark(self) -> cells.DecimalMark | None:
        return cells.decimal_mark(self._cells())

    @cached_property
    def date_order(self) -> cells.DateOrder:
        return cells.date_order(self._cells())

    def _cells(self) -> set[str]:
        return {value for row in self.rows for value in row.values.values()}


def read_table(
    content: bytes, columns: Columns, *, required: Collection[str], max_rows: int = MAX_ROWS
) -> Table:
    """The first table, in any sheet and under any title, that has the required columns."""
    known = {_key(word): name for name, words in columns.items() for word in (name, *words)}
    closest: set[str] = set()
    for lines, mark in _readings(content):
        for _, header in islice(lines, HEADER_WITHIN_LINES):
            names = [known.get(_key(h)) or known.get(_key(re.split("[(（]", h)[0])) for h in header]
            found = set(filter(None, names))
            if found and found >= set(required):
                return _table(header, names, lines, mark, max_rows)
            closest = max(closest, found, key=len)
    missing = ", ".join(name for name in required if name not in closest)
    raise BadTable(f"The file has no header row with the columns: {missing}.")


def _table(
    header: list[str], names: list[str | None], lines: Lines, mark: cells.DecimalMark, limit: int
) -> Table:
    headings: dict[str, str] = {}
    for name, heading in zip(names, header, strict=True):
        if name in headings:
            raise BadTable(f"The columns {headings[name]} and {heading} both mean {name}.")
        if name:
            headings[name] = heading
    ignored = [heading for name, heading in zip(names, header, strict=True) if heading and not name]
    table = Table(headings, ignored, mark)
    for line, values in lines:
        if any(values[len(header) :]):
            raise BadTable(
                f"Line {line} has more cells than the header. Quote a cell that holds a separator."
            )
        if values != header and not (values[0].startswith("#") and not any(values[1:])):
            known = {name: value for name, value in zip(names, values, strict=False) if name}
            table.rows.append(Row(line, known, table))
        if len(table.rows) > limit:
            raise TooLarge(f"The table has more than {limit:,} rows.")
    return table


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


def _readings(content: bytes) -> Iterator[tuple[Lines, cells.DecimalMark]]:
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadTable("This is an old or encrypted Excel file. Save it as XLSX or CSV.")
    if content.startswith(b"PK\x03\x04"):
        for sheet in _sheets(content):
            yield _filled(sheet), "."
        return
    text = decode(content)
    for separator in SEPARATORS:
        # Spreadsheets choose the semicolon where the comma is the decimal mark.
        yield _filled(_separated(text, separator)), "unknown" if separator == ";" else "."


def _filled(lines: Lines) -> Lines:
    for line, values in lines:
        values = [re.sub("[\x00\u200b\ufeff]", "", value).strip() for value in values]
        if any(values):
            yield line, values


def _separated(text: str, separator: str) -> Lines:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for values in reader:
            if any(value.count(separator) > 1 and "\n" in value for value in values[-1:]):
                _refuse_an_open_quote(text, values[-1], line)
            yield line, values
            line = reader.line_num + 1
    except csv.Error:
        raise BadTable(f"Line {line} has a cell that is too long, or an unclosed quote.") from None


def _refuse_an_open_quote(text: str, cell: str, line: int) -> None:
    """The csv module lets such a cell swallow the rest of the file."""
    if text.endswith(cell[-200:]):
        raise BadTable(f"Line {line} opens a quote that is never closed.")


def _sheets(content: bytes) -> Iterator[Lines]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except Exception:
        raise _bad_workbook() from None
    for sheet in book.worksheets:
        yield _sheet_lines(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True))


def _sheet_lines(rows: Iterable[tuple[object, ...]]) -> Lines:
    try:
        for line, row in enumerate(rows, 1):
            yield line, ["" if value is None else _written(value) for value in row]
    except Exception:
        raise _bad_workbook() from None


def _bad_workbook() -> BadTable:
    return BadTable(
        f"The file is not a readable XLSX workbook, or unpacks past {MAX_UNPACKED_BYTES:,} bytes."
    )


def _written(value: object) -> str:
    if isinstance(value, dt.timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, float):
        # A fourth decimal, so that 1.234 cannot be taken for a thousand.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.15g}")
    return str(value)
