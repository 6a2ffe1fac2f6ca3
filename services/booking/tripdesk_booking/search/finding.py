"""Finds and ranks what matches. Indexes keep the work in step with one city, not the inventory."""

from collections import defaultdict
from collections.abc import Hashable
from datetime import date
from typing import Any

import sqlalchemy as sa

from tripdesk_booking.inventory import sales
from tripdesk_booking.inventory.records import Choice, Period, Priced, Run
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.inventory.timetable import DAY, gap
from tripdesk_booking.search.wanted import Wanted, period_days, single_days
from tripdesk_booking.tables import products

Journey = tuple[Run, ...]
CONNECTIONS_A_DAY = 8
# A first leg, a wait and a time zone can together put the second leg this many days later.
SECOND_LEG_DAYS = 3


def selling(kind: str, first: date, last: date, **equal: str) -> sa.ColumnElement[bool]:
    column = products.c
    same = (column[name] == value for name, value in {"kind": kind, **equal}.items())
    return sa.and_(*same, column.on_sale, column.last_day >= first, column.first_day <= last)


def first_legs(wanted: Wanted, first: date, last: date) -> sa.ColumnElement[bool]:
    """Flights from the origin to any city from which another goes on to the destination."""
    onward = selling("flight", first - DAY, last + DAY * SECOND_LEG_DAYS, city=wanted.city)
    hubs = sa.select(products.c.origin).where(onward).correlate(None)
    return selling("flight", first, last, origin=wanted.origin) & products.c.city.in_(hubs)


def _runs(
    shelf: Shelf, wanted: Wanted, condition: sa.ColumnElement[bool], periods: tuple[Period, ...]
) -> list[Run]:
    found = shelf.find(condition, *([products.c.code.in_(wanted.only)] if wanted.only else []))
    return shelf.runs([(p, at) for p in found for at in periods if p.runs_on(at.start.date())])


def _journeys(shelf: Shelf, wanted: Wanted) -> list[Journey]:
    if period_days(wanted.periods[0]).days > shelf.desk.longest_stay_days:
        return []
    last = wanted.periods[-1].start.date()
    here = selling(wanted.kind, wanted.day, last, city=wanted.city, origin=wanted.origin)
    return [(run,) for run in _runs(shelf, wanted, here, wanted.periods)]


def _connections(shelf: Shelf, wanted: Wanted) -> list[Journey]:
    last = wanted.periods[-1].start.date()
    firsts = _runs(shelf, wanted, first_legs(wanted, wanted.day, last), wanted.periods)
    if not firsts:
        return []
    days = wanted.day - DAY, last + DAY * SECOND_LEG_DAYS
    onward = selling("flight", *days, city=wanted.city)
    onward &= products.c.origin.in_({run.product.city for run in firsts})
    seconds = defaultdict(list)
    for run in _runs(shelf, wanted, onward, single_days(*days)):
        seconds[run.product.from_airport].append(run)
    return [
        (first, second)
        for first in firsts
        for second in seconds[first.product.to_airport]
        if sales.connects(first, second, shelf.desk)
    ]


def _priced(shelf: Shelf, wanted: Wanted, journeys: list[Journey]) -> list[Priced]:
    journeys = [runs for runs in journeys if not sales.obstacle(runs, shelf.desk, shelf.now)]
    units = shelf.units({run.product.code for runs in journeys for run in runs})
    filters, prices, choices = wanted.filters.values(), [], []
    for runs in journeys:
        each = [units[run.product.code] for run in runs]
        for code, unit in each[0].items():
            taken = tuple(of_leg[code] for of_leg in each if code in of_leg)
            for rule in unit.rates if len(taken) == len(runs) else ():
                choice = Choice(runs, taken, rule)
                if all(fits(choice) for fits in filters) and (price := choice.price()) is not None:
                    choices.append(choice)
                    prices.append(price)
    return list(map(Priced, choices, prices, shelf.available(choices)))


def _quickest(found: list[Priced], quantity: int) -> list[Priced]:
    """Most pairs of flights connect in a way that nobody would choose."""
    by_day = defaultdict(set)
    for choice in (p.choice for p in found if p.available >= quantity):
        by_day[choice.start.date()].add((gap(choice.start, choice.end), choice.runs))
    kept = set()
    for journeys in by_day.values():
        ordered = sorted(journeys, key=lambda j: (j[0], [run.product.code for run in j[1]]))
        kept |= {runs for took, runs in ordered[:CONNECTIONS_A_DAY] if took <= 2 * ordered[0][0]}
    return [p for p in found if p.choice.runs in kept or p.available < quantity]


def matching(shelf: Shelf, wanted: Wanted) -> list[Priced]:
    """What passes the filters, sold out or not, in no order."""
    found = _priced(shelf, wanted, _journeys(shelf, wanted))
    if wanted.kind != "flight" or wanted.direct:
        return found
    if wanted.direct is None and any(p.available >= wanted.quantity for p in found):
        return found
    return found + _quickest(_priced(shelf, wanted, _connections(shelf, wanted)), wanted.quantity)


def _difference(choice: Choice, own: Choice | None) -> tuple[bool, ...]:
    if own is None:
        return ()
    unit, rule = choice.units[0].code != own.units[0].code, choice.rule != own.rule
    product = choice.product.code != own.product.code
    if choice.kind == "flight":
        return unit, rule
    if choice.kind == "car":
        return unit, product, rule
    return product, choice.product.tier != own.product.tier, unit, rule


def _order(priced: Priced, wanted: Wanted) -> tuple[Any, ...]:
    choice, price, _ = priced
    product = choice.product
    ties = (
        choice.start,
        price,
        [r.product.code for r in choice.runs],
        choice.units[0].code,
        choice.rule,
    )
    match wanted.sort:
        case "price":
            return price, *ties
        case "price_desc":
            return -price, *ties
        case "duration":
            return gap(choice.start, choice.end), *ties
        case "rating":
            return -(product.rating or 0), *ties
        case "time":
            return ties
    relevance = wanted.relevance(product) if wanted.relevance else 0
    cheapest = price if choice.kind in ("hotel", "car") else 0
    return -relevance, _difference(choice, wanted.resembling), cheapest, *ties


def _thing(choice: Choice) -> Hashable:
    if choice.kind == "flight":
        return choice.runs
    return choice.units[0].code if choice.kind == "car" else choice.product.code


def ranked(found: list[Priced], wanted: Wanted) -> list[Priced]:
    found = [priced for priced in found if priced.available >= wanted.quantity]
    if wanted.distinct:
        found.sort(
            key=lambda p: (_difference(p.choice, wanted.resembling), p.price, _order(p, wanted))
        )
        found = list({_thing(priced.choice): priced for priced in reversed(found)}.values())
    if wanted.excluding:
        found = [priced for priced in found if priced.choice.offer_id != wanted.excluding]
    return sorted(found, key=lambda priced: _order(priced, wanted))


def offers(shelf: Shelf, wanted: Wanted) -> list[Priced]:
    return ranked(matching(shelf, wanted), wanted)
