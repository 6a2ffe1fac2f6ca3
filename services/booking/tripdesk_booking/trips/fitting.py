"""Where a stay, rental or excursion should lie once the flights around it have moved. Pure."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from tripdesk_booking.inventory.records import Choice, Period
from tripdesk_booking.inventory.timetable import DAY, midnight

AFTER_LANDING = timedelta(minutes=30)
BEFORE_TAKE_OFF = timedelta(minutes=90)
# Someone who lands before six needs the room of the night before.
SMALL_HOURS = timedelta(hours=6)


class Window(NamedTuple):
    """A stop's landing and take-off on the local wall clock, where it has such a flight."""

    lands: datetime | None
    leaves: datetime | None

    @classmethod
    def between(cls, arriving: Choice | None, leaving: Choice | None) -> "Window":
        return cls(
            arriving.end.replace(tzinfo=None) if arriving else None,
            leaving.start.replace(tzinfo=None) if leaving else None,
        )

    def holds(self, choice: Choice) -> bool:
        start, end = (moment.replace(tzinfo=None) for moment in (choice.start, choice.end))
        return (not self.lands or start >= self.lands + AFTER_LANDING) and (
            not self.leaves or end <= self.leaves - BEFORE_TAKE_OFF
        )


def _night(lands: datetime) -> date:
    return (lands - SMALL_HOURS).date()


def slide(old: Window, new: Window) -> timedelta:
    """How far the stop has moved as a whole: nothing if it only grew or shrank."""
    if not old.lands or not new.lands:
        return timedelta(0)
    shifts = [new.lands.date() - old.lands.date(), _night(new.lands) - _night(old.lands)]
    if old.leaves and new.leaves:
        shifts.append(new.leaves.date() - old.leaves.date())
    return min(shifts, key=abs)


def _half_hour(moment: datetime, *, up: bool) -> datetime:
    over = (moment - midnight(moment.date())) % timedelta(minutes=30)
    return moment - over + (timedelta(minutes=30) if up and over else timedelta(0))


def refit(choice: Choice, old: Window, new: Window, by: timedelta) -> Period | None:
    """For a stay or rental: slid `by`, with each end that was tied to a flight following it.

    None if nothing of it is left between the new flights.
    """
    start, end = choice.runs[0].period
    assert end is not None
    stay, length = choice.kind == "hotel", end - start
    first, last = start.date(), end.date()
    start, end = start + by, end + by
    # A flight that kept its time gives no reason to touch what was booked around it.
    if old.lands and new.lands and new.lands != old.lands + by and first >= _night(old.lands):
        if first <= old.lands.date():
            by_night = stay and first == _night(old.lands)
            start = datetime.combine(
                _night(new.lands) if by_night else new.lands.date(), start.time()
            )
        ready = (
            midnight(_night(new.lands)) if stay else _half_hour(new.lands + AFTER_LANDING, up=True)
        )
        start = max(start, ready)
    if old.leaves and new.leaves and new.leaves != old.leaves + by and last <= old.leaves.date():
        if last == old.leaves.date():
            end = datetime.combine(new.leaves.date(), end.time())
        due = (
            midnight(new.leaves.date())
            if stay
            else _half_hour(new.leaves - BEFORE_TAKE_OFF, up=False)
        )
        end = min(end, due)
    if end <= start:
        if new.lands and new.leaves:
            return None
        return Period(start, start + length) if new.lands else Period(end - length, end)
    return Period(start, end)


def days_near(day: date, reach: int) -> list[date]:
    """Nearest first, and later before earlier."""
    return [day + DAY * n for n in sorted(range(-reach, reach + 1), key=lambda n: (abs(n), -n))]
