"""Checking a value against its slot's type."""

import math
import re
from datetime import date

from pydantic import JsonValue

from tripdesk_agent.catalogue import SlotSpec

MAX_TEXT = 4000
MAX_ITEMS = 50
MAX_YEARS = 100


class BadValue(ValueError):
    """`reason` names a reply under `invalid`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def checked(spec: SlotSpec, value: JsonValue, today: date) -> JsonValue:
    if value is None or spec.internal:
        return value
    match spec.type, value:
        case "boolean", bool():
            return value
        case "number", int() | float() if not isinstance(value, bool):
            return _number(spec, value)
        case "date", str():
            return _date(spec, value, today)
        case "choice", str():
            return _choice(spec, value)
        case "list", list() if len(value) <= MAX_ITEMS:
            return [_choice(spec, v) if spec.choices else _text(spec, v) for v in map(str, value)]
        case "text" | "place" | "booking", str():
            return _text(spec, value)
    raise BadValue(spec.type)


def _number(spec: SlotSpec, value: float) -> float:
    low = -1e9 if spec.min is None else spec.min
    high = 1e9 if spec.max is None else spec.max
    if not low <= value <= high:
        raise BadValue("range")
    if value == math.floor(value):
        return int(value)
    if spec.whole:
        raise BadValue("whole")
    return value


def _date(spec: SlotSpec, value: str, today: date) -> str:
    try:
        day = date.fromisoformat(value)
    except ValueError:
        raise BadValue("date") from None
    if abs(day.year - today.year) > MAX_YEARS:
        raise BadValue("date")
    if spec.future and day < today:
        raise BadValue("past")
    return day.isoformat()


def _choice(spec: SlotSpec, value: str) -> str:
    for choice, aliases in spec.choices.items():
        if value.casefold() in (word.casefold() for word in (choice, *aliases)):
            return choice
    raise BadValue("choice")


def _text(spec: SlotSpec, value: str) -> str:
    # A language model's JSON can carry what no database stores.
    text = value.replace("\x00", "").encode(errors="ignore").decode().strip()
    if not text or len(text) > MAX_TEXT or (spec.pattern and not re.fullmatch(spec.pattern, text)):
        raise BadValue("text")
    return text
