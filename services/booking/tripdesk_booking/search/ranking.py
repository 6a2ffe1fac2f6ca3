"""Puts what was found in order. Sorts are stable, so equal offers always come in one order."""

from collections.abc import Callable, Hashable
from typing import Any

from tripdesk_booking.inventory.records import Choice, Priced
from tripdesk_booking.inventory.timetable import gap
from tripdesk_booking.search.wanted import Wanted
from tripdesk_shared.contracts.booking import Sort

ORDERS: dict[Sort, Callable[[Priced], Any]] = {
    "time": lambda p: (p.choice.start, p.price),
    "price": lambda p: (p.price, p.choice.start),
    "price_desc": lambda p: (-p.price, p.choice.start),
    "duration": lambda p: (gap(p.choice.start, p.choice.end), p.price),
    "rating": lambda p: (-(p.choice.product.rating or 0), p.price),
}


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


def _thing(choice: Choice) -> Hashable:
    if choice.kind == "flight":
        return choice.runs
    return choice.units[0].code if choice.kind == "car" else choice.product.code


def ranked(found: list[Priced], wanted: Wanted) -> list[Priced]:
    found = [priced for priced in found if priced.available >= wanted.quantity]
    own, relevance = wanted.resembling, wanted.relevance
    if wanted.distinct:
        best: dict[Hashable, Priced] = {}
        for priced in sorted(
            found, key=lambda p: (_difference(p.choice, own), *ORDERS["price"](p))
        ):
            best.setdefault(_thing(priced.choice), priced)
        found = list(best.values())
    if wanted.excluding:
        found = [priced for priced in found if priced.choice.offer_id != wanted.excluding]
    found.sort(key=ORDERS[wanted.sort or ("price" if wanted.kind in ("hotel", "car") else "time")])
    if own and not wanted.sort:
        found.sort(key=lambda priced: _difference(priced.choice, own))
    if relevance and not wanted.sort:
        found.sort(key=lambda priced: -relevance(priced.choice.product))
    return found
