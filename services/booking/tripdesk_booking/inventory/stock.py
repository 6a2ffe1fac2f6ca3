"""Taking and giving back stock. The database itself decides who gets the last room."""

from collections import Counter
from collections.abc import Collection

import sqlalchemy as sa

from tripdesk_booking.inventory.records import Slot
from tripdesk_booking.tables import bookings, holds, stock, units
from tripdesk_shared.database import insert


def held_by(connection: sa.Connection, booking_ids: Collection[str]) -> Counter[Slot]:
    held: Counter[Slot] = Counter()
    if booking_ids:
        query = (
            sa.select(holds.c.product, holds.c.day, holds.c.unit, bookings.c.quantity)
            .join(bookings, bookings.c.id == holds.c.booking_id)
            .where(holds.c.booking_id.in_(booking_ids))
        )
        for product, day, unit, quantity in connection.execute(query):
            held[Slot(product, day, unit)] += quantity
    return held


def take(connection: sa.Connection, wanted: Counter[Slot]) -> Slot | None:
    """A negative count gives back. Returns the slot that ran out; the caller then rolls back.

    Slots are locked in order, so two commits never wait for each other in a circle.
    """
    for slot, count in sorted(wanted.items()):
        if count == 0:
            continue
        connection.execute(insert(connection, stock).on_conflict_do_nothing(), slot._asdict())
        update = stock.update().values(sold=stock.c.sold + count)
        update = update.where(*(stock.c[name] == value for name, value in slot._asdict().items()))
        if count > 0:
            usual = sa.select(units.c.capacity).filter_by(product=slot.product, code=slot.unit)
            capacity = sa.func.coalesce(stock.c.capacity, usual.scalar_subquery())
            update = update.where(stock.c.sold + count <= capacity)
        if connection.execute(update).rowcount == 0:
            return slot
    return None
