"""Writes listings, and refuses those that would take away what is already sold."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
from typing import Any, TypeVar

import sqlalchemy as sa

from tripdesk_booking import tables
from tripdesk_booking.bookings.retiming import retime
from tripdesk_booking.imports import merging
from tripdesk_booking.imports.keys import by_product
from tripdesk_booking.imports.listings import COUNTED, Listing
from tripdesk_booking.imports.report import Report
from tripdesk_booking.inventory.records import Product, Slot, Unit
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.inventory.timetable import DAY, days_between
from tripdesk_booking.office import Office
from tripdesk_booking.tables import ALWAYS, FOREVER, products, rates, stock
from tripdesk_shared.contracts.booking import Kind
from tripdesk_shared.database import insert

BATCH = 300
# Counts are stored by the day, so those of dated rows stop somewhere.
COUNTED_DAYS_AHEAD = 3 * 366
Item = TypeVar("Item")


def batches(items: Iterable[Item], size: int = BATCH) -> Iterator[list[Item]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def upsert(connection: sa.Connection, table: sa.Table, rows: Sequence[dict[str, Any]]) -> None:
    """By primary key. Columns that the rows do not have keep their values."""
    if rows:
        add, key = insert(connection, table), table.primary_key.columns
        changes = {name: add.excluded[name] for name in rows[0] if name not in key}
        connection.execute(add.on_conflict_do_update(index_elements=key, set_=changes), rows)


def write_products(
    connection: sa.Connection, found: Sequence[tuple[Product, dict[str, Unit]]]
) -> None:
    upsert(connection, products, [product._asdict() for product, _ in found])
    each = [(product.code, unit) for product, units in found for unit in units.values()]
    fields = ("code", "name", "name_zh", "capacity", "sleeps")
    upsert(
        connection,
        tables.units,
        [{"product": p, **{f: getattr(u, f) for f in fields}} for p, u in each],
    )
    connection.execute(rates.delete().where(rates.c.product.in_([p.code for p, _ in found])))
    prices = [
        {"product": product, "unit": unit.code, "rule": rule, "from_day": day, "price": price}
        for product, unit in each
        for rule, steps in unit.rates.items()
        for day, price in steps
    ]
    if prices:
        connection.execute(rates.insert(), prices)


def store_listings(
    office: Office, connection: sa.Connection, kind: Kind, listings: list[Listing], report: Report
) -> None:
    grouped, reference = by_product(connection, kind, listings), office.shelf(connection).reference
    today, retimed = office.clock().date() - DAY, []
    for codes in batches(grouped):
        shelf = Shelf(connection, reference, office.clock())
        old = {product.code: product for product in shelf.find(products.c.code.in_(codes))}
        old_units, days = shelf.units(codes), defaultdict[str, dict[Slot, Any]](dict)
        query = sa.select(stock).where(stock.c.product.in_(codes), stock.c.day >= today)
        for row in connection.execute(query):
            days[row.product][Slot(row.product, row.day, row.unit)] = row
        merged = []
        for code in codes:
            rows, before = grouped[code], old.get(code)
            units = merging.merged_units(old_units[code], rows, report)
            product = merging.in_season(merging.merged_product(code, before, rows, report), units)
            counts = _day_counts(code, units, rows, days[code], today)
            _protect_sales(before, product, units, rows, days[code], counts, report)
            changes = [
                {**slot._asdict(), "capacity": count}
                for slot, count in counts.items()
                if count != (days[code][slot].capacity if slot in days[code] else None)
            ]
            upsert(connection, stock, changes)
            report.compare(
                f"{kind}s", before and (before, old_units[code], []), (product, units, changes)
            )
            merged.append((product, units))
            if before and (before.starts, before.minutes) != (product.starts, product.minutes):
                retimed.append(code)
        write_products(connection, merged)
    if kind == "flight":
        _refuse_overlaps(connection, grouped, report)
    moved = retime(Shelf(connection, reference, office.clock()), retimed, tell=True)
    report.assume("Bookings that follow a new time, and whose travellers get a notice: {n}.", moved)


def _day_counts(
    code: str, units: dict[str, Unit], rows: list[Listing], stored: dict[Slot, Any], today: date
) -> dict[Slot, int | None]:
    """Each day's own count after these rows, or None where the unit's usual one holds."""
    counts: dict[Slot, int | None] = {slot: row.capacity for slot, row in stored.items()}
    for listing in merging.widest_first(rows):
        unit = units[merging.unit_code(units, listing)]
        if (listing.first, listing.last) == (ALWAYS, FOREVER):
            counts |= dict.fromkeys(slot for slot in counts if slot.unit == unit.code)
            continue
        count = None if listing.capacity == unit.capacity else listing.capacity
        last = min(listing.last, today + DAY * COUNTED_DAYS_AHEAD)
        counts |= {
            Slot(code, day, unit.code): count
            for day in days_between(max(listing.first, today), last)
        }
    return counts


def _protect_sales(
    old: Product | None,
    new: Product,
    units: dict[str, Unit],
    rows: list[Listing],
    stored: dict[Slot, Any],
    counts: dict[Slot, int | None],
    report: Report,
) -> None:
    """One error for each row at fault, about its fullest day."""
    faults: dict[int, Any] = {}
    for slot, day in sorted(stored.items(), key=lambda pair: -pair[1].sold):
        if not day.sold or old is None:
            continue
        count = counts[slot]
        about = (r for r in merging.widest_first(rows)[::-1] if r.first <= slot.day <= r.last)
        listing = next((r for r in about if merging.unit_code(units, r) == slot.unit), rows[0])
        if (units[slot.unit].capacity if count is None else count) < day.sold:
            column, reason = COUNTED[new.kind], f"is below the {day.sold} sold for {slot.day}"
        elif (old.city, old.to_airport) != (new.city, new.to_airport):
            column = "destination" if new.kind == "flight" else "city"
            reason = f"cannot change, because {slot.day} has bookings"
        elif old.runs_on(slot.day) and not new.runs_on(slot.day):
            column = "last_day" if slot.day > new.last_day else "weekdays"
            reason = f"leaves out {slot.day}, which has bookings"
        else:
            continue
        faults.setdefault(listing.row.line, listing.row.refusal(column, reason))
    for error in faults.values():
        report.refuse(error)


def _refuse_overlaps(
    connection: sa.Connection, grouped: dict[str, list[Listing]], report: Report
) -> None:
    """Two products for one departure would each sell its seats."""
    numbers = sorted({rows[0].product["flight_no"] for rows in grouped.values()})
    for batch in batches(numbers, 20):
        query = sa.select(products).where(products.c.flight_no.in_(batch), products.c.on_sale)
        running: dict[tuple[str, str], list[Product]] = defaultdict(list)
        for flight in map(Product._make, connection.execute(query.order_by("first_day"))):
            earlier = running[flight.flight_no, flight.from_airport]
            earlier[:] = [other for other in earlier if other.last_day >= flight.first_day]
            for other in earlier:
                last = min(flight.last_day, other.last_day, flight.first_day + DAY * 6)
                days = days_between(flight.first_day, last)
                rows = grouped.get(flight.code) or grouped.get(other.code)
                if rows and any(flight.runs_on(day) and other.runs_on(day) for day in days):
                    reason = "already flies on some of these days. End its other row with last_day"
                    report.refuse(rows[0].row.refusal("flight_no", reason))
                    break
            earlier.append(flight)
