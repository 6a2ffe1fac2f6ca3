"""Reads bookings. Every query here starts from the owner."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from tripdesk_booking.inventory import describe
from tripdesk_booking.inventory.records import Choice
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.paging import rows_of
from tripdesk_booking.quotes.fare_rules import Ticket
from tripdesk_booking.tables import bookings, disruptions, holds
from tripdesk_booking.words import refusal, say
from tripdesk_shared.contracts.booking import Booking, BookingSearch
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.contracts.fares import FareRule

MOST_UPCOMING = 500

_THEIRS = sa.select(bookings).filter_by(passenger_id=sa.bindparam("passenger"))
_IN_ORDER = bookings.c.starts_at, bookings.c.id
_OWNED = _THEIRS.where(bookings.c.id.in_(sa.bindparam("ids"))).order_by(bookings.c.id)
_OWNED_LOCKED = _OWNED.with_for_update()
# A cancelled flight stays in view until it has been rebooked or refunded.
_GROUNDED = sa.exists().where(
    holds.c.booking_id == bookings.c.id,
    disruptions.c.product == holds.c.product,
    disruptions.c.day == holds.c.day,
    disruptions.c.status == "cancelled",
)
_AHEAD = bookings.c.ends_at > sa.bindparam("now")
_IS_UPCOMING = (bookings.c.status == "confirmed") & (_AHEAD | _GROUNDED)
_UPCOMING = _THEIRS.where(_IS_UPCOMING).order_by(*_IN_ORDER).limit(MOST_UPCOMING)


class Held(NamedTuple):
    id: str
    version: int
    choice: Choice
    ticket: Ticket
    travellers: list[str]


def held_from(shelf: Shelf, rows: Sequence[sa.Row[*tuple[Any, ...]]]) -> list[Held]:
    choices = shelf.resolve(row.offer_id for row in rows)
    found = []
    for row in rows:
        choice = choices[row.offer_id]
        delayed = row.disrupted and choice.start > shelf.now
        ticket = Ticket(
            rule=FareRule(**row.rule) if row.rule else shelf.reference.rules[choice.rule],
            quantity=row.quantity,
            total=row.total,
            starts=choice.start,
            booked_at=row.booked_at,
            unrefundable=row.unrefundable,
            disrupted=row.status == "confirmed" and (delayed or choice.grounded),
            grounded=choice.grounded,
            cancelled=row.status == "cancelled",
        )
        found.append(Held(row.id, row.version, choice, ticket, row.travellers))
    return found


def of_passenger(passenger_id: str) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(bookings).filter_by(passenger_id=passenger_id).order_by(*_IN_ORDER)


def owned(
    shelf: Shelf, passenger_id: str, ids: Collection[str], *, lock: bool = False
) -> dict[str, Held]:
    """By their ids in capitals. Somebody else's booking is as missing as one that never was."""
    wanted = {id_.upper() for id_ in ids}
    if not wanted:
        return {}
    given = {"passenger": passenger_id, "ids": sorted(wanted)}
    rows = shelf.connection.execute(_OWNED_LOCKED if lock else _OWNED, given).all()
    if len(rows) < len(wanted):
        raise refusal("not_found", 404, thing=say("thing.booking"))
    return {held.id: held for held in held_from(shelf, rows)}


def one(shelf: Shelf, passenger_id: str, booking_id: str) -> Held:
    return owned(shelf, passenger_id, [booking_id])[booking_id.upper()]


def upcoming(shelf: Shelf, passenger_id: str) -> list[Held]:
    given = {"passenger": passenger_id, "now": shelf.now}
    return held_from(shelf, shelf.connection.execute(_UPCOMING, given).all())


def list_bookings(shelf: Shelf, passenger_id: str, search: BookingSearch) -> Page[Booking]:
    query = of_passenger(passenger_id)
    query = query.filter_by(**search.model_dump(include={"kind", "status"}, exclude_none=True))
    if search.upcoming:
        query = query.where(_IS_UPCOMING).params(now=shelf.now)
    rows, following = rows_of(shelf.connection, query, search.limit, search.cursor)
    return Page(items=[as_booking(shelf, held) for held in held_from(shelf, rows)], next=following)


def as_booking(shelf: Shelf, held: Held) -> Booking:
    ticket, choice = held.ticket, held.choice
    carried = ticket.unrefundable if ticket.rule.refundable else 0
    return Booking(
        **describe.product_fields(shelf.reference, choice),
        terms=describe.terms(shelf, ticket.rule, choice, ticket.booked_at, carried),
        id=held.id,
        status="cancelled" if ticket.cancelled else "confirmed",
        quantity=ticket.quantity,
        total=shelf.money(ticket.total),
        travellers=held.travellers,
        offer_id=choice.offer_id,
        disrupted=ticket.disrupted,
    )
