"""When a place is open on a day."""

import datetime as dt
from functools import lru_cache

from opening_hours import OpeningHours, State, validate

Window = tuple[int, int]
"""Minutes from local midnight."""

MAX_LENGTH = 1000
# A place whose hours are unknown is visited when most places are open, and the plan says so.
LIKELY_OPEN: Window = (9 * 60, 18 * 60)


def readable(hours: str) -> bool:
    """A bare comment, such as "by appointment", parses as always open but tells no hours."""
    return len(hours) <= MAX_LENGTH and not hours.startswith('"') and validate(hours)


@lru_cache(maxsize=20_000)
def open_windows(hours: str, country: str, day: dt.date) -> tuple[Window, ...]:
    midnight = dt.datetime.combine(day, dt.time())
    windows: list[Window] = []
    for start, end, state, _ in _parsed(hours, country).intervals(
        midnight, midnight + dt.timedelta(days=1)
    ):
        if state == State.OPEN:
            opens, closes = (int((t - midnight).total_seconds()) // 60 for t in (start, end))
            if windows and windows[-1][1] == opens:
                opens = windows.pop()[0]
            windows.append((opens, closes))
    return tuple(windows)


@lru_cache(maxsize=4000)
def _parsed(hours: str, country: str) -> OpeningHours:
    try:
        return OpeningHours(hours, country=country, max_interval_days=2)
    except Exception:  # The library has no holidays for this country, and types no such error.
        return OpeningHours(hours, max_interval_days=2)
