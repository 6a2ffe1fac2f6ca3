"""Commits a quote: one transaction, and at most once."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa
from pydantic import TypeAdapter

from tripdesk_booking.bookings.store import as_booking, owned
from tripdesk_booking.inventory import describe, stock
from tripdesk_booking.inventory.records import Slot
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.ledger.audit import record
from tripdesk_booking.notices import store as notices
from tripdesk_booking.office import Office
from tripdesk_booking.quotes.drafting import stored_quote
from tripdesk_booking.quotes.pricing import Step, fingerprint, price_items
from tripdesk_booking.references import new_reference
from tripdesk_booking.tables import bookings, holds, ledger, quotes
from tripdesk_booking.words import refusal
from tripdesk_shared.contracts.booking import Committed, QuoteItem
from tripdesk_shared.database import insert
from tripdesk_shared.errors import ApiError
from tripdesk_shared.identity import Caller

_ITEMS = TypeAdapter(list[QuoteItem])


def claim(connection: sa.Connection, quote_id: str, now: datetime) -> bool:
    """The idempotency guard. Of any number of commits, only one finds the quote unclaimed."""
    unclaimed = quotes.update().filter_by(id=quote_id, committed_at=None)
    return connection.execute(unclaimed.values(committed_at=now)).rowcount == 1


def commit_quote(office: Office, caller: Caller, quote_id: str) -> Committed:
    with office.write() as shelf:
        connection = shelf.connection
        quote = stored_quote(connection, caller, quote_id)
        if not claim(connection, quote_id, shelf.now):
            return Committed.model_validate(stored_quote(connection, caller, quote_id).result)
        if shelf.now > quote.expires_at:
            raise refusal("expired")
        try:
            items = _ITEMS.validate_python(quote.request)
            steps = price_items(shelf, caller.passenger_id, items, lock=True)
        except ApiError as error:
            # The offer or change was valid when quoted, so it is the quote that is out of date.
            raise (
                refusal("repriced") if error.code in ("unknown_offer", "no_change") else error
            ) from None
        if fingerprint(shelf, steps) != quote.fingerprint:
            raise refusal("repriced")
        ids = apply(shelf, caller, steps, quote_id)
        written = owned(shelf, caller.passenger_id, ids)
        result = Committed(bookings=[as_booking(shelf, written[id_]) for id_ in ids])
        stored = result.model_dump(mode="json", exclude_none=True)
        connection.execute(quotes.update().filter_by(id=quote_id).values(result=stored))
        return result


def apply(shelf: Shelf, caller: Caller, steps: Sequence[Step], quote_id: str | None) -> list[str]:
    """Writes stock, bookings, ledger and audit trail, and returns the bookings' ids."""
    _move_stock(shelf, steps)
    ids = []
    for step in steps:
        booking_id = _write_booking(shelf, caller, step)
        entry = {"at": shelf.now, "booking_id": booking_id, "quote_id": quote_id}
        entries = [
            {**entry, "kind": charge.kind, "amount": charge.amount, "rule": step.rule_of(charge)}
            for charge in step.outcome.charges
        ]
        shelf.connection.execute(ledger.insert(), entries)
        offers = " -> ".join(side.choice.offer_id for side in (step.before, step.after) if side)
        detail = f"{offers} x{step.quantity} quote={quote_id}"
        record(shelf.connection, shelf.now, caller.id, step.action, booking_id, detail)
        ids.append(booking_id)
    return ids


def _move_stock(shelf: Shelf, steps: Sequence[Step]) -> None:
    wanted: Counter[Slot] = Counter()
    wanted.subtract(stock.held_by(shelf.connection, [s.before.id for s in steps if s.before]))
    taking = [(step.after.choice, step.quantity) for step in steps if step.after]
    for choice, quantity in taking:
        wanted.update(choice.slots() * quantity)
    if short := stock.take(shelf.connection, wanted):
        choice = next(choice for choice, _ in taking if short in choice.slots())
        title = describe.label(shelf.reference, choice)
        raise refusal("sold_out", title=title, offer_id=choice.offer_id)


def _write_booking(shelf: Shelf, caller: Caller, step: Step) -> str:
    connection = shelf.connection
    values: dict[str, object] = {"status": "cancelled", "disrupted": False}
    if step.after:
        choice = step.after.choice
        values = {
            "quantity": step.quantity,
            "total": step.outcome.total,
            "unrefundable": step.outcome.unrefundable,
            "travellers": step.travellers,
        }
        if step.moved:
            values.update(
                kind=choice.kind,
                offer_id=choice.offer_id,
                rule=shelf.reference.rules[choice.rule].model_dump(mode="json"),
                starts_at=choice.start,
                ends_at=choice.end,
                disrupted=False,
            )
    if step.before:
        booking_id = step.before.id
        update = bookings.update().filter_by(id=booking_id)
        connection.execute(update.values(**values, version=step.before.version + 1))
        connection.execute(holds.delete().filter_by(booking_id=booking_id))
        if step.moved and step.before.ticket.disrupted:
            notices.withdraw(connection, caller.passenger_id, booking_id)
    else:
        values.update(passenger_id=caller.passenger_id, booked_at=shelf.now)
        add = insert(connection, bookings).on_conflict_do_nothing().returning(bookings.c.id)
        # References are short, so now and then one is taken.
        while not connection.scalar(add, {**values, "id": (booking_id := new_reference())}):
            pass
    if step.after:
        slots = step.after.choice.slots()
        connection.execute(
            holds.insert(), [{"booking_id": booking_id, **s._asdict()} for s in slots]
        )
    return booking_id
