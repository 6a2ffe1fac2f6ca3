"""Reads one row's cells. A bad cell is reported and read as empty, so one run finds them all."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from functools import partial
from typing import TypeVar
from zoneinfo import ZoneInfo

from tripdesk_booking.imports.layouts import data, meaning
from tripdesk_booking.imports.report import Report
from tripdesk_booking.imports.world import zone_named
from tripdesk_booking.tables import ALWAYS, FOREVER
from tripdesk_shared.tables import BadTable, Row

Value = TypeVar("Value")
HIGHEST_PRICE = 10_000_000


def currency_signs(currency: str) -> list[str]:
    return [currency, *data("values")["currency"].get(currency, [])]


def parse_weekdays(text: str) -> str | None:
    if known := meaning("weekdays", text) if not re.search(r"\d", text) else None:
        return known
    plain = re.sub("星期|每周|周|礼拜", "", unicodedata.normalize("NFKC", text).lower())
    tokens = re.findall(r"[a-z]+|[^\s,.;/、&_]", plain)
    spelled = "".join(
        "-" if token in ("-", "–", "~", "to", "至", "到") else meaning("weekday", token) or "?"
        for token in tokens
    )
    # Airlines write 1-3-5-- with a dash for each day off.
    if re.fullmatch(r"[1-][2-][3-][4-][5-][6-][7-]", spelled) and not re.search(r"[,\s]", plain):
        spelled = spelled.replace("-", "")
    week = "1234567" * 2
    spelled = re.sub(
        r"(\d)-(\d)",
        lambda m: week[(start := week.index(m[1])) : week.index(m[2], start) + 1],
        spelled,
    )
    return "".join(sorted(set(spelled))) if spelled.isdigit() else None


class Cells:
    def __init__(self, row: Row, required: set[str], currency: str, report: Report) -> None:
        self.row = row
        self.report = report
        self.failed = False
        self._required, self._currency = required, currency

    def refuse(self, column: str, reason: str) -> None:
        self.failed = True
        self.report.refuse(self.row.refusal(column, reason))

    def _read(self, column: str, read: Callable[[str], Value | None]) -> Value | None:
        try:
            return self.row.need(column, read) if column in self._required else read(column)
        except BadTable as error:
            self.failed = True
            self.report.refuse(error)
            return None

    def _within(self, column: str, value: Value | None, fits: bool, reason: str) -> Value | None:
        if value is None or fits:
            return value
        self.refuse(column, reason)
        return None

    def text(self, column: str, longest: int = 200) -> str | None:
        text = " ".join((self._read(column, self.row.text) or "").split()) or None
        fits = len(text or "") <= longest
        return self._within(column, text, fits, f"is longer than {longest} characters")

    def whole(self, column: str, least: int, most: int) -> int | None:
        number = self._read(column, self.row.integer)
        fits = least <= (number or 0) <= most
        return self._within(column, number, fits, f"must be from {least} to {most:,}")

    def real(self, column: str, least: int, most: int) -> float | None:
        number = self._read(column, self.row.number)
        fits = least <= (number or 0) <= most
        number = self._within(column, number, fits, f"must be from {least} to {most}")
        return None if number is None else float(number)

    def amount(self, column: str) -> Decimal | None:
        number = self._read(column, partial(self.row.number, units=currency_signs(self._currency)))
        fits = number is not None and 0 <= number <= HIGHEST_PRICE and number == round(number, 2)
        reason = f"must be from 0 to {HIGHEST_PRICE:,}, with at most two decimals"
        number = self._within(column, number, fits, reason)
        return None if number is None else round(number, 2)

    def yes_or_no(self, column: str) -> bool | None:
        return self._read(column, self.row.boolean)

    def day(self, column: str) -> date | None:
        day = self._read(column, self.row.date)
        return self._within(column, day, ALWAYS <= (day or ALWAYS) <= FOREVER, "is out of range")

    def time_or_moment(self, column: str) -> time | datetime | None:
        if not re.search(r"\d{4}\D.*\d[:：]\d", self.row.text(column)):
            return self._read(column, self.row.time)
        moment = self._read(column, self.row.moment)
        fits = moment is not None and ALWAYS < moment.date() < FOREVER
        return self._within(column, moment, fits, "is out of range")

    def minutes(self, column: str) -> int | None:
        if ":" not in self.row.text(column):
            return self.whole(column, 1, 7 * 24 * 60)
        clock = self._read(column, self.row.time)
        return (clock.hour * 60 + clock.minute or 24 * 60) if clock else None

    def _parsed(self, column: str, parse: Callable[[str], Value | None], why: str) -> Value | None:
        text = self.text(column)
        value = parse(text) if text else None
        if text and value is None:
            self.refuse(column, why)
        return value

    def one_of(self, column: str) -> str | None:
        reason = f"is none of {', '.join(data('values')[column])}"
        return self._parsed(column, partial(meaning, column), reason)

    def weekdays(self) -> str | None:
        return self._parsed("weekdays", parse_weekdays, "is not like 135, Mon-Fri or daily")

    def zone(self) -> ZoneInfo | None:
        return self._parsed("timezone", zone_named, "is not a time zone such as Europe/Zurich")
