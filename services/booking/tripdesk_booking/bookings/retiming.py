"""Bookings are shown from the timetable, but sorted and filtered by a stored copy of its times."""

from collections.abc import Sequence

import sqlalchemy as sa

from tripdesk_booking.inventory import describe
from tripdesk_booking.inventory.records import Choice
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.notices import store as notices
from tripdesk_booking.tables import bookings, holds
from tripdesk_booking.words import say

BATCH = 200


def retime(shelf: Shelf, product_codes: Sequence[str], *, tell: bool) -> int:
    """Call it in the revision that changed these products' times. Gives how many moved."""
    count = 0
    query = sa.select(*bookings.c["id", "passenger_id", "offer_id", "starts_at", "ends_at"])
    query = query.join(holds, holds.c.booking_id == bookings.c.id).distinct()
    update = bookings.update().where(bookings.c.id == sa.bindparam("booking"))
    for at in range(0, len(product_codes), BATCH):
        batch = query.where(holds.c.product.in_(product_codes[at : at + BATCH]))
        rows = shelf.connection.execute(batch).all()
        choices = shelf.resolve(row.offer_id for row in rows)
        moved = [
            {"booking": row.id, "starts_at": choice.start, "ends_at": choice.end}
            for row in rows
            if ((choice := choices[row.offer_id]).start, choice.end) != (row.starts_at, row.ends_at)
        ]
        if moved:
            shelf.connection.execute(update, moved)
        count += len(moved)
        told = {each["booking"] for each in moved if tell}
        for row in rows:
            if row.id in told and row.passenger_id and row.ends_at > shelf.now:
                _tell(shelf, row.passenger_id, row.id, choices[row.offer_id])
    return count


def _tell(shelf: Shelf, passenger_id: str, booking_id: str, choice: Choice) -> None:
    label = describe.label(shelf.reference, choice)
    text = say("notice.retimed", id=booking_id, label=label, end=choice.end)
    about = {"passenger_id": passenger_id, "booking_id": booking_id}
    notices.post(shelf.connection, shelf.now, "retimed", text, **about)
