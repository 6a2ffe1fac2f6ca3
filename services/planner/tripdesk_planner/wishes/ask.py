"""Everything that a traveller wants of a plan, and how new wishes change it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from tripdesk_planner.places.catalogue import Catalogue
from tripdesk_planner.places.site import Site
from tripdesk_planner.solver.plan import Keep
from tripdesk_planner.wishes.reading import Reading
from tripdesk_planner.words import name_of, refusal
from tripdesk_shared.contracts.common import Money
from tripdesk_shared.contracts.planner import MAX_DAYS, MAX_MUST_SEE, Edit, Itinerary, Wishes

LITTLE_WALKING_KM = 3.0
USUAL_START, USUAL_END = dt.time(9), dt.time(19)
ANY_NUMBER = 99


@dataclass(frozen=True)
class Ask:
    """Stored with each version, which the next one starts from."""

    wishes: Wishes
    pinned: dict[str, int] = field(default_factory=dict)
    """The day number of a must-see place, by the place's id."""
    stops: dict[int, int] = field(default_factory=dict)
    """The most stops on a day that was made lighter or fuller, by its number."""

    @property
    def dates(self) -> list[dt.date]:
        assert self.wishes.start_date and self.wishes.days
        return [self.wishes.start_date + dt.timedelta(day) for day in range(self.wishes.days)]

    def but(self, **fields: Any) -> "Ask":
        return replace(self, wishes=self.wishes.model_copy(update=fields))


def shifted(time: dt.time, minutes: int) -> dt.time:
    return dt.time(*divmod(min(max(time.hour * 60 + time.minute + minutes, 0), 24 * 60 - 1), 60))


def planned_sites(itinerary: Itinerary | None, catalogue: Catalogue) -> list[list[Site]]:
    known = catalogue.by_id
    days = itinerary.days if itinerary else []
    return [[known[s.place_id] for s in day.stops if s.place_id in known] for day in days]


class Amendment:
    """Applies a reading, the form's fields and edits to an ask, in that order of rising force."""

    def __init__(self, ask: Ask, catalogue: Catalogue, before: Itinerary | None = None) -> None:
        self._catalogue, self._before = catalogue, before
        self._ask = replace(ask, pinned=dict(ask.pinned), stops=dict(ask.stops))
        self._days = planned_sites(before, catalogue)
        self._refill: dict[int, int] = {}
        self._insist: set[int] = set()
        self._passed_over: set[Site] = set()

    def apply(
        self, reading: Reading, form: dict[str, Any], edits: Sequence[Edit] = ()
    ) -> tuple[Ask, Keep]:
        was = self._ask.wishes
        for nudge in dict.fromkeys(reading.nudges):
            self._ask = self._ask.but(**self._nudged(nudge))
        self._ask = self._ask.but(**{**reading.fields, **form})
        wishes = self._ask.wishes
        if not 1 <= (days := wishes.days or 0) <= MAX_DAYS:
            raise refusal("trip_length", most=MAX_DAYS)
        self._ask = self._ask.but(
            interests=_joined(wishes.interests, reading.likes, without=reading.dislikes)[-30:],
            avoid=_joined(wishes.avoid, reading.dislikes, without=reading.likes)[-100:],
        )
        del self._days[days:]
        self._follow(was, self._ask.wishes)
        for edit in (*reading.edits, *edits):
            if max(edit.day or 1, edit.other_day or 1) > days:
                raise refusal("no_such_day", days=days)
            self._edit(edit)
        wanted = {site.id for site in self._sites(self._ask.wishes.must_see)}
        pinned = {i: day for i, day in self._ask.pinned.items() if day <= days and i in wanted}
        if len(self._ask.wishes.must_see) > MAX_MUST_SEE:
            raise refusal("too_many_places", most=MAX_MUST_SEE)
        keep = Keep(self._days, self._refill, frozenset(self._insist), frozenset(self._passed_over))
        return replace(self._ask, pinned=pinned), keep

    def _nudged(self, nudge: str) -> dict[str, Any]:
        wishes, before = self._ask.wishes, self._before
        start, end = wishes.day_start or USUAL_START, wishes.day_end or USUAL_END
        currency = self._catalogue.city.currency
        walked = max((day.walk_km for day in before.days), default=0) if before else 0
        spent = before.costs.total.amount if before else None
        if before and (legs := [leg.end.time() for day in before.days for leg in day.legs]):
            end = min(end, max(legs))
        changes: dict[str, dict[str, Any]] = {
            "longer": {"days": (wishes.days or 0) + 1} if before else {},
            "shorter": {"days": (wishes.days or 0) - 1} if before else {},
            "later": {"day_start": shifted(start, 60)},
            "earlier": {"day_start": shifted(start, -60)},
            "home_sooner": {"day_end": shifted(end, -60)},
            "free": {"budget": Money(amount=Decimal(0), currency=currency)},
            "cheaper": {"transport": "transit"}
            if spent is None
            else {"budget": Money(amount=spent * 7 // 10, currency=currency)},
            "less_walking": {
                "max_walk_km": min(LITTLE_WALKING_KM, round(0.6 * walked, 1) if before else 99)
            },
        }
        return changes[nudge]

    def _follow(self, was: Wishes, now: Wishes) -> None:
        """Which days a changed wish opens up."""
        if was.pace != now.pace:
            self._ask.stops.clear()
        new_interests = set(now.interests) - set(was.interests)
        reopened = ("pace", "budget", "max_walk_km", "day_start", "day_end", "start_date", "avoid")
        for day, sites in enumerate(self._days):
            if any(getattr(was, name) != getattr(now, name) for name in reopened):
                self._refill[day] = ANY_NUMBER if was.pace != now.pace else len(sites)
            if new_interests and len(sites) > 1:
                self._refill[day] = max(len(sites), self._refill.get(day, 0))
                dull = [site for site in self._optional(day) if site.category not in now.interests]
                for site in sorted(dull, key=lambda site: site.fame)[: max(1, len(dull) // 2)]:
                    sites.remove(site)

    def _edit(self, edit: Edit) -> None:
        if edit.action == "swap_days":
            if not (edit.day and edit.other_day):
                raise refusal("incomplete_edit", action=edit.action)
            self._swap(edit.day, edit.other_day)
        elif edit.action in ("lighten", "fill", "redo"):
            for number in [edit.day] if edit.day else range(1, len(self._days) + 1):
                self._edit_day(edit.action, number - 1)
        elif not edit.place or (edit.action == "move" and not edit.day):
            raise refusal("incomplete_edit", action=edit.action)
        elif (site := self._catalogue.names.find(edit.place)) is None:
            raise refusal("unknown_place", name=edit.place, city=name_of(self._catalogue.city))
        else:
            self._edit_place(edit, site)

    def _edit_place(self, edit: Edit, site: Site) -> None:
        wishes, find = self._ask.wishes, self._catalogue.names.find
        must_see = [name for name in wishes.must_see if find(name) != site]
        avoid = [name for name in wishes.avoid if self._catalogue.names.known_as(name) != site]
        if edit.action in ("add", "move"):
            self._ask = self._ask.but(must_see=[*must_see, site.name], avoid=avoid)
            self._ask.pinned.update({site.id: edit.day} if edit.day else {})
            return
        self._ask = self._ask.but(must_see=must_see, avoid=[*avoid, site.name][-100:])
        for day, sites in enumerate(self._days):
            if site in sites and edit.action == "replace":
                self._refill[day] = len(sites)
                self._insist.add(day)

    def _edit_day(self, action: str, day: int) -> None:
        if day >= len(self._days):
            self._ask.stops.update({day + 1: 2} if action == "lighten" else {})
            return
        count = len(self._days[day])
        if action == "lighten":
            self._ask.stops[day + 1] = max(1, count - 1 - (count >= 5))
        elif action == "fill":
            self._ask.stops[day + 1] = self._refill[day] = min(count + 1, 9)
            self._insist.add(day)
        else:
            self._passed_over.update(self._optional(day))
            self._days[day] = [site for site in self._days[day] if site not in self._passed_over]
            self._refill[day] = ANY_NUMBER

    def _swap(self, one: int, other: int) -> None:
        if max(one, other) > len(self._days):
            return
        days, across = self._days, {one: other, other: one}
        days[one - 1], days[other - 1] = days[other - 1], days[one - 1]
        self._refill |= {number - 1: len(days[number - 1]) for number in across}
        self._ask = replace(
            self._ask,
            pinned={site: across.get(day, day) for site, day in self._ask.pinned.items()},
            stops={across.get(day, day): stops for day, stops in self._ask.stops.items()},
        )

    def _sites(self, names: Sequence[str]) -> list[Site]:
        return list(filter(None, map(self._catalogue.names.find, names)))

    def _optional(self, day: int) -> list[Site]:
        wanted = self._sites(self._ask.wishes.must_see)
        return [site for site in self._days[day] if site not in wanted]


def _joined(old: Sequence[str], new: Sequence[str], *, without: Sequence[str]) -> list[str]:
    return [word for word in dict.fromkeys((*old, *new)) if word not in without]
