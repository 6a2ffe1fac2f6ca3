"""The work of a solver thread: an ask in, and out come valid days or a refusal that says why."""

import datetime as dt
import logging
from dataclasses import dataclass

from tripdesk_planner.briefing import Briefing, Evidence, Setup, party_of
from tripdesk_planner.conflict import Diagnosis, infeasible, relaxation
from tripdesk_planner.itineraries.days import DayWriter
from tripdesk_planner.solver.orienteering import Effort
from tripdesk_planner.solver.plan import Keep, solve
from tripdesk_planner.solver.timetable import Timed
from tripdesk_planner.validator import Entry, Terms, violations
from tripdesk_planner.wishes.ask import Ask
from tripdesk_planner.words import listed, name_of, refusal, remark
from tripdesk_shared.contracts.planner import Day

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Draft:
    briefing: Briefing
    setup: Setup
    timed: list[Timed]
    days: list[Day]
    terms: Terms


def draft(evidence: Evidence, ask: Ask, keep: Keep, effort: Effort) -> Draft:
    briefing, wishes = Briefing(evidence), ask.wishes
    _refuse_nonsense(briefing, ask)
    if (setup := briefing.settle(ask)) is None:
        raise Diagnosis(briefing, ask).refusal()
    timetable = briefing.timetable(ask, setup)
    timed = solve(timetable, effort, keep) or solve(timetable, effort, Keep())
    assert timed is not None, "settle() found a plan for this very brief"
    area_given = briefing.stay(wishes) is not None
    writer = DayWriter(timetable, evidence, wishes.language or "en", area_given=area_given)
    days = [writer.day(index, day) for index, day in enumerate(timed)]
    terms = _terms(briefing, ask, setup, days)
    if found := violations(days, terms):
        log.error("a plan failed validation", extra={"checks": sorted({v.check for v in found})})
        raise refusal("invalid_plan", status=500)
    return Draft(briefing, setup, timed, days, terms)


def _refuse_nonsense(briefing: Briefing, ask: Ask) -> None:
    wishes, catalogue = ask.wishes, briefing.evidence.catalogue
    city = catalogue.city
    if wishes.budget and wishes.budget.currency != city.currency:
        raise refusal("wrong_currency", city=name_of(city), currency=city.currency)
    if wishes.budget and wishes.budget.amount < 0:
        raise refusal("negative_budget")
    if wishes.day_start and wishes.day_end and dt.time() < wishes.day_end <= wishes.day_start:
        raise refusal("day_ends_first", start=wishes.day_start, end=wishes.day_end)
    if unknown := [name for name in wishes.must_see if briefing.find(name) is None]:
        conflict = []
        for name in unknown:
            like = catalogue.names.resembling(name)
            facts = {"name": name, "city": name_of(city), "like": listed(map(name_of, like))}
            conflict.append(
                remark(
                    f"conflict.{'misspelt' if like else 'unknown'}_place",
                    about=name,
                    day=None,
                    **facts,
                )
            )
        rest = ask.but(must_see=[name for name in wishes.must_see if name not in unknown])
        drop = relaxation("drop", {"must_see": rest.wishes.must_see}, place=listed(unknown))
        raise infeasible(ask, conflict, [drop] if briefing.settle(rest) else [])


def _terms(briefing: Briefing, ask: Ask, setup: Setup, days: list[Day]) -> Terms:
    """Taken from the ask and the catalogue, not from the brief that the solver was given."""
    wishes, catalogue = ask.wishes, briefing.evidence.catalogue
    sites = (catalogue.by_id[stop.place_id] for day in days for stop in day.stops)
    start, end = (dt.time(*divmod(minutes, 60)) for minutes in setup.hours)
    return Terms(
        dates=ask.dates,
        catalogue={s.id: Entry(s.lat, s.lon, s.hours, s.price, s.least_minutes) for s in sites},
        day_start=start,
        day_end=end,
        most_stops=[ask.stops.get(day, setup.stops) for day in range(1, len(ask.dates) + 1)],
        country=catalogue.city.country,
        must_see={site.id: ask.pinned.get(site.id) for site in briefing.must_see(ask)},
        people=party_of(wishes).size,
        budget=wishes.budget.amount if wishes.budget else None,
        max_walk_km=wishes.max_walk_km,
    )
