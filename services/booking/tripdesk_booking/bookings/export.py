"""Bookings as CSV and as calendar events."""

import csv
import io
from collections.abc import Iterable, Iterator

import sqlalchemy as sa

from tripdesk_booking.bookings.store import Held, held_from
from tripdesk_booking.inventory import describe
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.office import Office
from tripdesk_booking.tables import bookings
from tripdesk_booking.words import say
from tripdesk_shared.calendars import Event
from tripdesk_shared.contracts.common import Language

COLUMNS = (
    *("id", "passenger_id", "kind", "status", "title", "title_zh", "origin", "city", "start"),
    *("end", "quantity", "total", "currency", "fare_rule", "travellers", "booked_at"),
)
BATCH = 500


def _inert(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads it."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if risky else cell


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    # Quoted throughout, so that no cell splits where the list separator is a semicolon.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _cells(shelf: Shelf, held: Held, passenger_id: str | None) -> list[object]:
    choice, ticket = held.choice, held.ticket
    return [
        *(held.id, passenger_id, choice.kind, "cancelled" if ticket.cancelled else "confirmed"),
        *describe.title(shelf.reference, choice),
        *(choice.product.origin, choice.city),
        *(moment.isoformat() for moment in describe.shown_times(choice)),
        *(ticket.quantity, shelf.money(ticket.total).amount, shelf.desk.currency, choice.rule),
        *("; ".join(held.travellers), ticket.booked_at.isoformat(timespec="seconds")),
    ]


def as_csv(office: Office, passenger_id: str | None) -> Iterator[str]:
    """Everybody's if there is no passenger. No connection is held while the client reads."""
    # Without the byte order mark, Excel garbles Chinese.
    yield "\ufeff" + ",".join(COLUMNS) + "\r\n"
    query = sa.select(bookings).order_by(bookings.c.id).limit(BATCH)
    if passenger_id is not None:
        query = query.filter_by(passenger_id=passenger_id)
    after = ""
    while True:
        with office.read() as shelf:
            rows = shelf.connection.execute(query.where(bookings.c.id > after)).all()
            batch = zip(held_from(shelf, rows), rows, strict=True)
        if not rows:
            return
        yield _csv(_cells(shelf, held, row.passenger_id) for held, row in batch)
        after = rows[-1].id


def as_event(shelf: Shelf, held: Held, language: Language) -> Event:
    choice, product = held.choice, held.choice.product
    start, end = describe.shown_times(choice)
    description = say("calendar.description", id=held.id, quantity=held.ticket.quantity)
    return Event(
        uid=f"booking-{held.id}",
        title=getattr(describe.title(shelf.reference, choice), language),
        start=start,
        end=end,
        location=product.from_airport or getattr(shelf.reference.name(choice.city), language),
        description=getattr(description, language),
        point=None if product.lat is None or product.lon is None else (product.lat, product.lon),
        sequence=held.version,
        cancelled=choice.grounded,
    )
