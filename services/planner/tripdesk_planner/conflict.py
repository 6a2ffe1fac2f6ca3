"""Why an ask has no plan, and the smallest changes that give it one.

The conflict is found by lifting each wish in turn and leaving it lifted if there is still no
plan. Every relaxation is tried on the whole ask before it is offered.
"""

import datetime as dt
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from tripdesk_planner.briefing import MODES, STOPS, Briefing, minutes
from tripdesk_planner.places.site import Site
from tripdesk_planner.wishes.ask import Ask, shifted
from tripdesk_planner.words import Both, listed, name_of, remark, say
from tripdesk_shared.contracts.common import Money
from tripdesk_shared.contracts.planner import MAX_DAYS, Infeasible, Relaxation, Remark, Wishes
from tripdesk_shared.errors import Invalid

LIMITS = ("stay_area", "transport", "pace", "day_start", "day_end", "max_walk_km", "budget")
SECONDS = 20
OFFERED = 4

Step = TypeVar("Step")


def infeasible(ask: Ask, conflict: list[Remark], relaxations: list[Relaxation]) -> Invalid:
    texts = (
        [Both(r.text, r.text_zh) for r in conflict],
        [Both(r.text, r.text_zh) for r in relaxations],
    )
    causes, ways = (
        Both("; ".join(t.en for t in part), "；".join(t.zh for t in part)) for part in texts
    )
    text = say(f"refusal.infeasible{'' if relaxations else '_outright'}", causes=causes, ways=ways)
    wishes = ask.wishes.model_copy(update={"notes": None})
    facts = Infeasible(request=wishes, conflict=conflict, relaxations=relaxations).model_dump(
        mode="json"
    )
    for fact, relaxation in zip(facts["relaxations"], relaxations, strict=True):
        fact["change"] = relaxation.change.model_dump(mode="json", exclude_unset=True)
    return Invalid(text.en, code="infeasible", facts={**facts, "detail_zh": text.zh})


def relaxation(code: str, change: dict[str, Any], **values: Any) -> Relaxation:
    return Relaxation(**remark(f"relax.{code}", **values).model_dump(), change=Wishes(**change))


class Diagnosis:
    def __init__(self, briefing: Briefing, ask: Ask) -> None:
        self._briefing, self._ask = briefing, ask
        self._unproven = briefing.gave_up
        self._deadline = time.monotonic() + SECONDS

    def refusal(self) -> Invalid:
        core = self._core()
        ranked = sorted(self._single_changes(core), key=lambda entry: entry[0])
        relaxations = [change for _, change in ranked[:OFFERED]] or list(self._several_changes())
        return infeasible(self._ask, list(self._describe(core)), relaxations)

    def _works(self, ask: Ask) -> bool:
        return self._briefing.settle(ask) is not None

    def _in_time(self) -> bool:
        return time.monotonic() < self._deadline

    def _without(self, ask: Ask, site: Site) -> Ask:
        return ask.but(must_see=[n for n in ask.wishes.must_see if self._briefing.find(n) != site])

    def _core(self) -> Ask:
        core = self._ask
        lifts: list[Callable[[Ask], Ask]] = [
            lambda ask: replace(ask, stops={}),
            lambda ask: replace(ask, pinned={}),
            lambda ask: ask.but(avoid=[]),
            *(lambda ask, name=name: ask.but(**{name: None}) for name in LIMITS),
            *(lambda ask, s=s: self._without(ask, s) for s in self._briefing.must_see(core)),
        ]
        for lift in lifts:
            if self._in_time() and (less := lift(core)) != core and not self._works(less):
                core = less
        return core

    def _describe(self, core: Ask) -> Iterator[Remark]:
        wishes, briefing = core.wishes, self._briefing
        timetable = briefing.timetable(core, briefing.usual(core))
        for site in (sites := briefing.must_see(core)):
            day = core.pinned.get(site.id)
            days = [day - 1] if day else range(len(core.dates))
            facts: dict[str, Any] = {"about": site.name, "place": name_of(site), "day": day}
            if not any(timetable.windows(day, site) for day in days):
                yield remark("conflict.closed", dates=listed(core.dates[d] for d in days), **facts)
                return
            if wishes.budget and site.price:
                tickets = Money(amount=timetable.ticket(site), currency=wishes.budget.currency)
                yield remark("conflict.tickets", tickets=tickets, **facts)
            elif (
                len(sites) == 1
                and site.hours
                and not (wishes.budget or wishes.max_walk_km is not None)
            ):
                yield remark(
                    "conflict.hours", hours=site.hours, minutes=site.least_minutes, **facts
                )
            else:
                yield remark("conflict.must_see", **facts)
            if day:
                yield remark("conflict.pinned", **facts)
        if not sites:
            yield remark("conflict.nothing_fits")
        for name in LIMITS:
            if (value := getattr(wishes, name)) is not None:
                worded = say(f"{name}.{value}") if name in ("pace", "transport") else value
                yield remark(f"conflict.{name}", value=worded)
        for day, stops in core.stops.items():
            yield remark("conflict.stops", day=day, stops=stops)
        if wishes.avoid:
            yield remark("conflict.avoid", value=listed(wishes.avoid))
        if any(map(briefing.evidence.commitments.on, core.dates)):
            yield remark("conflict.bookings")
        if len(sites) > 1:
            yield remark("conflict.days", value=wishes.days)
        if self._unproven:
            yield remark("conflict.search_ended")

    def _least(
        self, steps: Sequence[Step], change: Callable[[Step], dict[str, Any]]
    ) -> Step | None:
        """The first of ever looser steps that works, by bisection."""
        if not steps or not self._in_time() or not self._works(self._ask.but(**change(steps[-1]))):
            return None
        low, high = 0, len(steps) - 1
        while low < high and self._in_time():
            middle = (low + high) // 2
            works = self._works(self._ask.but(**change(steps[middle])))
            low, high = (low, middle) if works else (middle + 1, high)
        return steps[high]

    def _single_changes(self, core: Ask) -> Iterator[tuple[float, Relaxation]]:
        """Each with its size, where 1 is giving up a must-see place."""
        ask, wishes = self._ask, self._ask.wishes
        for site in self._briefing.must_see(core)[::-1][:OFFERED]:
            if self._works(less := self._without(ask, site)):
                change = {"must_see": less.wishes.must_see}
                yield 1, relaxation("drop", change, about=site.name, place=name_of(site))
        if (core.pinned or core.stops) and self._works(replace(ask, pinned={}, stops={})):
            yield 0.2, relaxation("any_day", {})
        yield from self._looser_limits(core.wishes)
        start, days = ask.dates[0], len(ask.dates)
        choices: list[tuple[float, str, Sequence[object]]] = [
            (
                0.4,
                "pace",
                [p for p in STOPS if core.wishes.pace and STOPS[p] > STOPS[core.wishes.pace]],
            ),
            (0.4, "transport", [m for m in MODES if core.wishes.transport not in (None, m)]),
            (0.5, "stay_area", [None] if core.wishes.stay_area else []),
            (0.6, "avoid", [[]] if core.wishes.avoid else []),
            (0.8, "days", range(days + 1, min(days + 3, MAX_DAYS) + 1)),
            (
                0.9,
                "start_date",
                [start + dt.timedelta(n) for n in (1, 2, 3, 4, 5, 6) if start.year < 2099],
            ),
        ]
        for size, name, values in choices:
            for value in values:
                if (
                    self._in_time()
                    and getattr(wishes, name) != value
                    and self._works(ask.but(**{name: value}))
                ):
                    worded = say(f"{name}.{value}") if name in ("pace", "transport") else value
                    yield size, relaxation(name, {name: value}, value=worded)
                    break

    def _looser_limits(self, core: Wishes) -> Iterator[tuple[float, Relaxation]]:
        if budget := core.budget:

            def money(amount: int) -> dict[str, Money]:
                return {"budget": Money(amount=Decimal(amount), currency=budget.currency)}

            now = math.floor(budget.amount)
            tickets = sum(site.price or 0 for site in self._briefing.must_see(self._ask))
            if amount := self._least(range(now + 1, now + 50 * int(tickets) + 500_000), money):
                size = min(0.7, (amount - now) / (2 * amount))
                yield size, relaxation("budget", money(amount), value=money(amount)["budget"])
        if (walk := core.max_walk_km) is not None:
            tenths = self._least(range(int(walk * 10) + 1, 600), lambda n: {"max_walk_km": n / 10})
            if tenths:
                km = tenths / 10
                yield (
                    min(0.95, (km - walk) / 8),
                    relaxation("max_walk_km", {"max_walk_km": km}, value=km),
                )
        for name, given, step in (
            ("day_end", core.day_end, 15),
            ("day_start", core.day_start, -15),
        ):
            if given is not None:
                times = list(dict.fromkeys(shifted(given, step * n) for n in range(1, 64)))
                times = [moment for moment in times if moment.hour >= 5]
                if moment := self._least(times, lambda value, name=name: {name: value}):  # type: ignore[misc]
                    size = min(0.95, abs(minutes(moment) - minutes(given)) / 300)
                    yield size, relaxation(name, {name: moment}, value=moment)

    def _several_changes(self) -> Iterator[Relaxation]:
        """As many of the must-see places as fit, under as many of the limits as allow any plan."""
        ask, change = replace(self._ask, pinned={}, stops={}).but(must_see=[]), dict[str, Any]()
        for name in LIMITS[::-1]:
            if getattr(ask.wishes, name) is not None and not self._works(ask):
                ask, change[name] = ask.but(**{name: None}), None
        if not self._works(ask):
            return
        dropped = []
        for site in self._briefing.must_see(self._ask):
            more = ask.but(must_see=[*ask.wishes.must_see, site.name])
            if self._in_time() and self._works(more):
                ask = more
            else:
                dropped.append(name_of(site))
        given_up = listed([*dropped, *(say(f"field.{name}") for name in change)])
        yield relaxation("several", {**change, "must_see": ask.wishes.must_see}, value=given_up)
