"""Lays a product's rows over what is stored. Pure: it reads and writes no database."""

from collections.abc import Iterable
from copy import deepcopy
from datetime import date, time
from typing import Any

from tripdesk_booking.imports.listings import COUNTED, Listing
from tripdesk_booking.imports.report import Report
from tripdesk_booking.inventory.records import Product, Unit
from tripdesk_booking.inventory.timetable import DAY
from tripdesk_booking.tables import ALWAYS, BLANK_PRODUCT, FOREVER
from tripdesk_booking.words import folded

Prices = list[tuple[date, int | None]]
USUAL_START, USUAL_MINUTES = time(10), 180
_COLUMN_OF = {
    "flight": {"city": "destination", "to_airport": "destination", "starts": "departure"}
    | {"minutes": "arrival", "name": "carrier", "name_zh": "carrier_zh"},
    "excursion": {"starts": "time"},
}


def repriced(prices: Prices, first: date, last: date, price: int) -> Prices:
    """Latest first. The days after `last` keep the price that they had, or their lack of one."""
    steps = {day: amount for day, amount in prices if not first <= day <= last}
    if last < FOREVER:
        steps[last + DAY] = next((amount for day, amount in prices if day <= last + DAY), None)
    return sorted({**steps, first: price}.items(), reverse=True)


def widest_first(listings: Iterable[Listing]) -> list[Listing]:
    """So that a row for one weekend wins over one for its season, wherever it stands."""
    return sorted(listings, key=lambda listing: listing.first - listing.last)


def merged_product(
    code: str, old: Product | None, listings: list[Listing], report: Report
) -> Product:
    given: dict[str, tuple[Any, int]] = {}
    for listing in listings:
        refused = set()
        for name, value in listing.product.items():
            if value is not None and given.setdefault(name, (value, listing.row.line))[0] != value:
                column = _COLUMN_OF.get(listing.product["kind"], {}).get(name, name)
                if column not in refused:
                    reason = f"differs from line {given[name][1]}, which has the same key"
                    report.refuse(listing.row.refusal(column, reason))
                    refused.add(column)
    values = {**(old._asdict() if old else BLANK_PRODUCT), **{k: v for k, (v, _) in given.items()}}
    if old and "name_zh" not in given:
        if values["name"] == old.name_zh:
            values["name"] = old.name
        elif old.name == old.name_zh:
            values["name_zh"] = None
    values["name"] = values["name"] or values["name_zh"] or (values["flight_no"] or "")[:2]
    values["name_zh"] = values["name_zh"] or values["name"]
    if values["kind"] == "excursion":
        report.assume("Excursions with no time start at 10:00: {n}.", values["starts"] is None)
        report.assume("Excursions with no duration last three hours: {n}.", not values["minutes"])
        values["starts"] = values["starts"] or USUAL_START
        values["minutes"] = values["minutes"] or USUAL_MINUTES
    return Product(**{**values, "code": code})


def unit_code(units: dict[str, Unit], listing: Listing) -> str:
    """A room type is known by either of its names."""
    name = folded(listing.unit.get("name") or "")
    named = (
        u.code for u in units.values() if name in (folded(u.name or ""), folded(u.name_zh or ""))
    )
    code: str = listing.unit["code"]
    return next(named, code) if name else code


def merged_units(old: dict[str, Unit], listings: list[Listing], report: Report) -> dict[str, Unit]:
    units = deepcopy(old)
    counts: dict[tuple[Any, ...], Listing] = {}
    prices: dict[tuple[Any, ...], Listing] = {}
    for listing in widest_first(listings):
        code, row = unit_code(units, listing), listing.row
        unit = units.setdefault(
            code, Unit(code, listing.unit.get("name"), None, listing.capacity, None)
        )
        unit.name_zh = listing.unit.get("name_zh") or unit.name_zh
        unit.sleeps = listing.unit.get("sleeps") or unit.sleeps
        days = listing.first, listing.last
        if (first := counts.setdefault((code, *days), listing)).capacity != listing.capacity:
            reason = f"differs from line {first.row.line}, which counts the same stock"
            report.refuse(row.refusal(COUNTED[listing.product["kind"]], reason))
        if (
            first := prices.setdefault((code, listing.rule, *days), listing)
        ).price != listing.price:
            report.refuse(
                row.refusal("price", f"differs from line {first.row.line}, for the same rate")
            )
        if days == (ALWAYS, FOREVER):
            unit.capacity = listing.capacity
        unit.rates[listing.rule] = repriced(unit.rates.get(listing.rule, []), *days, listing.price)
    return units


def in_season(product: Product, units: dict[str, Unit]) -> Product:
    """Anything but a flight runs from its first priced day to its last."""
    if product.kind == "flight":
        return product
    rates = [prices for unit in units.values() for prices in unit.rates.values()]
    last = max(FOREVER if prices[0][1] is not None else prices[0][0] - DAY for prices in rates)
    return product._replace(first_day=min(prices[-1][0] for prices in rates), last_day=last)
