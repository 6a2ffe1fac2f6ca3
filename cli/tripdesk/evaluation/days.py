"""Dates in a message: `{20}` is the day 20 days from now, written as a person would."""

import re
from datetime import date, timedelta

_PLACEHOLDER = re.compile(r"\{(\d{1,3})(?::(\w+))?\}")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
STYLES = {
    "en": "{day} {month}",
    "us": "{month} {day}{suffix}",
    "short": "{month:.3} {day}",
    "of": "the {day}{suffix} of {month}",
    "zh": "{number}月{day}日",
    "hao": "{number}月{day}号",
    "iso": "{iso}",
}


def check_placeholders(message: str) -> None:
    for _, style in _PLACEHOLDER.findall(message):
        if style and style not in STYLES:
            raise ValueError(f"there is no date style {style}; there are: {', '.join(STYLES)}")


def with_dates(message: str, today: date, language: str) -> str:
    def written(match: re.Match[str]) -> str:
        day = today + timedelta(int(match[1]))
        suffix = {1: "st", 2: "nd", 3: "rd"}.get(day.day % 20 if day.day < 30 else day.day % 10)
        return STYLES[match[2] or language].format(
            day=day.day,
            month=_MONTHS[day.month - 1],
            number=day.month,
            suffix=suffix or "th",
            iso=day,
        )

    return _PLACEHOLDER.sub(written, message)
