"""Turns a row of a flights, hotels, cars or excursions table into one Listing."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple, TypeVar

from tripdesk_booking.imports.cells import Cells, currency_signs
from tripdesk_booking.imports.places import Airport, Places, Unknown
from tripdesk_booking.inventory.reference import Reference
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.inventory.timetable import DAY, gap
from tripdesk_booking.money import cents
from tripdesk_booking.tables import ALWAYS, FOREVER
from tripdesk_booking.words import folded
from tripdesk_shared.contracts.booking import Kind
from tripdesk_shared.tables import Row

COUNTED = {"flight": "seats", "hotel": "rooms", "car": "cars", "excursion": "places"}
MOST_UNITS = 100_000
Found = TypeVar("Found")


class Listing(NamedTuple):
    """A count and a price for some days. In `product` and `unit`, None keeps what is stored."""

    row: Row
    product: dict[str, Any]
    unit: dict[str, Any]
    capacity: int
    rule: str
    price: int
    first: date = ALWAYS
    last: date = FOREVER


def slug(text: str) -> str:
    """Short enough for an offer id, and still different for different names."""
    plain = folded(text)
    digest = hashlib.sha256((plain or text).encode()).hexdigest()[:8]
    return plain if 0 < len(plain) <= 30 else plain[:22] + digest


def usual_rule(reference: Reference, kind: Kind) -> str | None:
    codes = [rule.code for rule in reference.rules.values() if rule.kind == kind]
    usual = reference.desk.usual_rules.get(kind)
    return usual if usual in codes else codes[0] if len(codes) == 1 else None


def _rule(shelf: Shelf, cells: Cells, kind: Kind) -> str:
    rules = [rule for rule in shelf.reference.rules.values() if rule.kind == kind]
    if text := cells.text("fare_rule"):
        coded = [rule.code for rule in rules if folded(rule.code) == folded(text)]
        named = [r.code for r in rules if folded(text) in (folded(r.name), folded(r.name_zh))]
        if len(found := coded or named) == 1:
            return found[0]
    elif usual := usual_rule(shelf.reference, kind):
        cells.report.assume(f"Rows with no fare rule are sold under {usual}: {{n}}.")
        return usual
    known = ", ".join(rule.code for rule in rules) or "import them first"
    cells.refuse("fare_rule", f"must be one of the {kind} rules: {known}")
    return ""


def _days(cells: Cells, given: date | None) -> tuple[date, date]:
    """`given` is a date that came with the time."""
    day, first, last = map(cells.day, ("date", "first_day", "last_day"))
    if day and given and day != given:
        cells.refuse("date", f"differs from the date in the time, {given}")
    if day := day or given:
        if {first, last} - {None, day}:
            cells.refuse("first_day" if first else "last_day", "cannot be combined with a date")
        return day, day
    if first and last and last < first:
        cells.refuse("last_day", "is before the first day")
    return first or ALWAYS, last or FOREVER


def _place(cells: Cells, column: str, find: Callable[[str], Found]) -> Found | None:
    try:
        return find(text) if (text := cells.text(column, 100)) else None
    except Unknown as error:
        cells.refuse(column, str(error))
        return None


def _local(value: time | datetime | None, zone: Any) -> tuple[date | None, time | None]:
    if isinstance(value, datetime):
        value = value.astimezone(zone) if value.tzinfo and zone else value
        return value.date(), value.time()
    return None, value


def _flying_time(cells: Cells, leaves: datetime | None, end: Airport | None) -> int | None:
    # The day is worked out from the zones, so a "+1" after the time adds nothing.
    bare = re.sub(r"(?<=\d)\s*\(?\+[12]\)?$|^次日", "", cells.row.text("arrival"))
    row, cells.row = cells.row, replace(cells.row, values={"arrival": bare})
    day, clock = _local(cells.time_or_moment("arrival"), end and end.zone)
    cells.row = row
    if (minutes := cells.minutes("minutes")) and not clock:
        return minutes
    if not bare and not row.text("minutes"):
        cells.refuse("arrival", "is empty, and so is the duration")
    if not (clock and leaves and end):
        return None
    took = gap(leaves, datetime.combine(day or leaves.date(), clock, end.zone))
    took = took if day else took % DAY
    if not timedelta(0) < took <= 2 * DAY:
        cells.refuse("arrival", "must be after the departure, and within two days of it")
    return took // timedelta(minutes=1)


def _flight(shelf: Shelf, places: Places, cells: Cells) -> tuple[dict[str, Any], dict[str, Any]]:
    number = folded(cells.text("flight_no", 12) or "").upper()
    if not number and not cells.failed:
        cells.refuse("flight_no", "is not a flight number")
    start, end = (_place(cells, column, places.airport) for column in ("origin", "destination"))
    if start and end and start.city == end.city:
        cells.refuse("destination", "is in the same city as the origin")
    day, clock = _local(cells.time_or_moment("departure"), start and start.zone)
    first, last = _days(cells, day)
    sample = min(max(first, shelf.now.date()), last)
    leaves = datetime.combine(sample, clock, start.zone) if clock and start else None
    product = {
        "flight_no": number,
        "name": cells.text("carrier"),
        "name_zh": cells.text("carrier_zh"),
        "origin": start and start.city,
        "from_airport": start and start.code,
        "city": end and end.city,
        "to_airport": end and end.code,
        "starts": clock,
        "minutes": _flying_time(cells, leaves, end),
        "first_day": first,
        "last_day": last,
    }
    return product, {"code": cells.one_of("cabin") or "economy"}


def _ground(places: Places, cells: Cells, kind: Kind) -> tuple[dict[str, Any], dict[str, Any]]:
    zone, code = cells.zone(), cells.text("code", 40)
    product: dict[str, Any] = {
        "code": code and f"{kind[0].upper()}-{code.upper()}",
        "name": cells.text("name"),
        "name_zh": cells.text("name_zh"),
        "city": _place(cells, "city", lambda text: places.city(text, zone)),
        "tier": cells.one_of("tier"),
        "rating": cells.real("rating", 0, 5),
        "lat": cells.real("lat", -90, 90),
        "lon": cells.real("lon", -180, 180),
        "minutes": cells.minutes("minutes"),
        **{name: cells.text(name, 2000) for name in ("description", "description_zh", "keywords")},
    }
    room = cells.text("room")
    usual = "standard" if kind == "hotel" else "place"
    unit = {"code": cells.one_of("car_class") or (slug(room) if room else usual), "name": room}
    return product, {
        **unit,
        "name_zh": cells.text("room_zh"),
        "sleeps": cells.whole("sleeps", 1, 100),
    }


def read_listing(shelf: Shelf, places: Places, cells: Cells, kind: Kind) -> Listing | None:
    if kind == "flight":
        (product, unit), days = _flight(shelf, places, cells), (ALWAYS, FOREVER)
    else:
        product, unit = _ground(places, cells, kind)
        zone = product["city"] and places.zone(product["city"])
        day, product["starts"] = _local(cells.time_or_moment("time"), zone)
        days = _days(cells, day)
    product |= {"kind": kind, "weekdays": cells.weekdays(), "on_sale": cells.yes_or_no("on_sale")}
    capacity, price = cells.whole(COUNTED[kind], 0, MOST_UNITS), cells.amount("price")
    currency = cells.text("currency")
    if currency and currency.upper() not in map(str.upper, currency_signs(shelf.desk.currency)):
        cells.refuse("currency", f"is not the desk's currency, {shelf.desk.currency}")
    rule = _rule(shelf, cells, kind)
    if cells.failed or capacity is None or price is None:
        return None
    return Listing(cells.row, product, unit, capacity, rule, cents(price), *days)
