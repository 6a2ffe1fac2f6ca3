"""Taking and giving back stock. The database itself decides who gets the last room."""

from collections import Counter
from collections.abc import Collection

import sqlalchemy as sa

from tripdesk_booking.inventory.records import Slot
from tripdesk_booking.tables import bookings, holds, stock, units
from tripdesk_shared.database import insert

_HELD = (
    sa.select(holds.c.product, holds.c.day, holds.c.unit, bookings.c.quantity)
    .join(bookings, bookings.c.id == holds.c.booking_id)
    .where(holds.c.booking_id.in_(sa.bindparam("ids")))
)
_SOLD = stock.c.sold + sa.bindparam("count")
_GIVE = (
    stock.update()
    .values(sold=_SOLD)
    .where(*(stock.c[name] == sa.bindparam(f"its_{name}") for name in Slot._fields))
)
_USUAL = sa.select(units.c.capacity).filter_by(
    product=sa.bindparam("its_product"), code=sa.bindparam("its_unit")
)
_TAKE = _GIVE.where(sa.func.coalesce(stock.c.capacity, _USUAL.scalar_subquery()) >= _SOLD)


def held_by(connection: sa.Connection, booking_ids: Collection[str]) -> Counter[Slot]:
    held: Counter[Slot] = Counter()
    if booking_ids:
        for product, day, unit, quantity in connection.execute(_HELD, {"ids": list(booking_ids)}):
            held[Slot(product, day, unit)] += quantity
    return held


def take(connection: sa.Connection, wanted: Counter[Slot]) -> Slot | None:
    """A negative count gives back. Returns the slot that ran out; the caller then rolls back.

    Slots are locked in order, so two commits never wait for each other in a circle.
    """
    for slot, count in sorted(wanted.items()):
        if count == 0:
            continue
        update = _TAKE if count > 0 else _GIVE
        given = {"count": count, **{f"its_{name}": v for name, v in slot._asdict().items()}}
        if not connection.execute(update, given).rowcount:
            # A slot has no row until its first sale.
            connection.execute(insert(connection, stock).on_conflict_do_nothing(), slot._asdict())
            if not connection.execute(update, given).rowcount:
                return slot
    return None
