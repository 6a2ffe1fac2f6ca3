"""What was checked, what may go wrong, and where the facts came from."""

import datetime as dt
from collections.abc import Collection, Iterator, Mapping, Sequence

from tripdesk_planner.briefing import Briefing, Setup
from tripdesk_planner.places.hours import open_windows
from tripdesk_planner.places.site import Site
from tripdesk_planner.validator import CHECKS, Terms
from tripdesk_planner.wishes.ask import Ask
from tripdesk_planner.words import listed, name_of, remark, say
from tripdesk_shared.contracts.planner import Check, Costs, Day, Remark, Stop

LONG_LEG_MINUTES = 75
LAST_ENTRY_MINUTES = 60


def checks(days: Sequence[Day], terms: Terms, costs: Costs) -> list[Check]:
    """The checks that applied. All passed, or there would be no plan to report on."""
    applies = {
        "must_see": bool(terms.must_see),
        "budget": terms.budget is not None,
        "walking": terms.max_walk_km is not None,
        "bookings": any(day.fixed for day in days),
    }
    facts = {
        "places": listed(name_of(stop) for day in days for stop in day.stops if stop.must_see),
        "start": terms.day_start,
        "end": terms.day_end,
        "walked": max(day.walk_km for day in days),
        "limit": terms.max_walk_km,
        "stops": max(len(day.stops) for day in days),
        "total": costs.total,
        "budget": f"{costs.total.currency} {terms.budget or 0:.2f}",
    }
    return [
        Check(**dict(remark(f"check.{code}", **facts)), passed=True)  # type: ignore[arg-type]
        for code in CHECKS
        if applies.get(code, True)
    ]


def trip_risks(briefing: Briefing, ask: Ask, setup: Setup, today: dt.date) -> Iterator[Remark]:
    usual, commitments = briefing.usual(ask), briefing.evidence.commitments
    if ask.dates[0] < today:
        yield remark("risk.past")
    if setup.mode != usual.mode:
        yield remark("risk.other_transport", value=say(f"transport.{setup.mode}"))
    if setup.home != usual.home:
        yield remark("risk.other_area", value=name_of(setup.home))
    if setup.hours != usual.hours:
        yield remark("risk.longer_days")
    if setup.stops != usual.stops:
        yield remark("risk.fuller_days")
    if ask.wishes.stay_area and briefing.stay(ask.wishes) is None:
        yield remark("risk.unknown_area", value=ask.wishes.stay_area)
    if any(commitments.hotel(date) and not commitments.hotel_site(date) for date in ask.dates):
        yield remark("risk.hotel_not_located")


def day_risks(days: Sequence[Day], sites: Mapping[str, Site], country: str) -> Iterator[Remark]:
    for number, day in enumerate(days, 1):
        if not (day.stops or day.fixed):
            yield remark("risk.free_day", day=number)
        for stop in day.stops:
            for code in _stop_risks(stop, sites[stop.place_id], country):
                yield remark(f"risk.{code}", day=number, about=stop.name, place=name_of(stop))
        groups = {
            "unknown_hours": [stop for stop in day.stops if stop.opening_hours is None],
            "unknown_price": [stop for stop in day.stops if stop.price is None],
            "reserve": [stop for stop in day.stops if sites[stop.place_id].reserve],
            "rain": [s for s in day.stops if day.weather and day.weather.wet and not s.indoor],
        }
        for code, stops in groups.items():
            if stops:
                yield remark(f"risk.{code}", day=number, places=listed(map(name_of, stops)))
        if (longest := max((leg.minutes for leg in day.legs), default=0)) >= LONG_LEG_MINUTES:
            yield remark("risk.long_leg", day=number, minutes=longest)
    if any(leg.cost is None for day in days for leg in day.legs):
        yield remark("risk.unknown_fares")


def _stop_risks(stop: Stop, site: Site, country: str) -> Iterator[str]:
    start = stop.start.hour * 60 + stop.start.minute
    if stop.end - stop.start < dt.timedelta(minutes=site.minutes):
        yield "short_visit"
    if site.strenuous:
        yield "strenuous"
    windows = open_windows(site.hours, country, stop.start.date()) if site.hours else ()
    if any(0 < closes - start < LAST_ENTRY_MINUTES for _, closes in windows):
        yield "last_entry"


def sources(days: Sequence[Day]) -> list[Remark]:
    used = [f"places_{stop.source}" for day in days for stop in day.stops]
    used += [f"routes_{leg.source}" for day in days for leg in day.legs]
    used += [f"weather_{day.weather.source if day.weather else 'none'}" for day in days]
    return [remark(f"source.{code.replace('-', '_')}") for code in dict.fromkeys(used)]


def changes(
    before: Sequence[Day],
    after: Sequence[Day],
    booked: Collection[str] = (),
    to_fill: Collection[int] = (),
) -> list[Remark]:
    was, now = (
        {stop.place_id: (number, stop) for number, day in enumerate(days, 1) for stop in day.stops}
        for days in (before, after)
    )
    found = []
    for place_id, (day, stop) in (was | now).items():
        code = "added" if place_id not in was else "removed" if place_id not in now else "moved"
        code = "booked" if code == "removed" and place_id in booked else code
        if code != "moved" or was[place_id][0] != day:
            found.append(remark(f"change.{code}", day=day, about=stop.name, place=name_of(stop)))
    touched = {change.day for change in found} | {
        was[i][0] for i in was if i in now and was[i][0] != now[i][0]
    }
    for number, (old, new) in enumerate(zip(before, after, strict=False), 1):
        if number not in touched and _times(old) != _times(new):
            found.append(remark("change.retimed", day=number))
    gained = {change.day for change in found if change.code in ("added", "moved")}
    found += (remark("change.no_room", day=day + 1) for day in to_fill if day + 1 not in gained)
    return sorted(found, key=lambda change: change.day or 0) or [remark("change.none")]


def _times(day: Day) -> list[object]:
    return [*(s.start.time() for s in day.stops), *((g.start.time(), g.mode) for g in day.legs)]
