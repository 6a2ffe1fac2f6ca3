"""Turns items into the quote that a traveller approves, and keeps it for the commit."""

import uuid
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from tripdesk_booking.bookings.store import as_booking, upcoming
from tripdesk_booking.inventory import describe
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.office import Office
from tripdesk_booking.quotes.clashes import clashes
from tripdesk_booking.quotes.pricing import Step, fingerprint, price_items
from tripdesk_booking.tables import quotes
from tripdesk_booking.words import Said, joined, refusal, say
from tripdesk_shared.contracts.booking import (
    Book,
    Quote,
    QuotedItem,
    QuoteItem,
    QuoteLine,
    QuoteRequest,
    QuoteWarning,
)
from tripdesk_shared.identity import Caller

# An approval may wait in a thread for weeks, and should then hear "expired", not "not found".
KEEP_EXPIRED = timedelta(days=90)

_THEIRS = quotes.c.passenger_id == sa.bindparam("passenger")
_STORED = sa.select(quotes).where(_THEIRS, quotes.c.id == sa.bindparam("quote"))
_STORED_LOCKED = _STORED.with_for_update()
_FORGET = quotes.delete().where(
    _THEIRS, quotes.c.committed_at.is_(None), quotes.c.expires_at < sa.bindparam("before")
)


def create_quote(
    office: Office, caller: Caller, items: Sequence[QuoteItem], notes: Sequence[QuoteWarning] = ()
) -> Quote:
    items = [_named(item, caller) for item in items]
    with office.read() as shelf:
        steps = price_items(shelf, caller.passenger_id, items)
        noted = {note.booking_id for note in notes}
        found = clashes(shelf.reference, steps, upcoming(shelf, caller.passenger_id))
        warnings = [*notes, *(w for w in found if not w.booking_id or w.booking_id not in noted)]
    total = sum(charge.amount for step in steps for charge in step.outcome.charges)
    summary = say(
        "summary.refund" if total < 0 else "summary.total",
        items=joined((_summary(shelf, step) for step in steps), "between.sentences"),
        amount=shelf.money(abs(total)),
    )
    quote = Quote(
        id=f"q_{uuid.uuid4().hex}",
        summary=summary.en,
        summary_zh=summary.zh,
        items=[_item(shelf, step) for step in steps],
        lines=[line for index, step in enumerate(steps) for line in _lines(shelf, index, step)],
        total=shelf.money(total),
        expires_at=shelf.now.replace(microsecond=0) + timedelta(minutes=shelf.desk.quote_minutes),
        warnings=warnings,
    )
    row = {
        "id": quote.id,
        "passenger_id": caller.passenger_id,
        "request": QuoteRequest.model_construct(items=items).model_dump(mode="json")["items"],
        "fingerprint": fingerprint(shelf, steps),
        "shown": quote.model_dump(mode="json", exclude_none=True),
        "total": total,
        "expires_at": quote.expires_at,
    }
    stale = {"passenger": caller.passenger_id, "before": shelf.now - KEEP_EXPIRED}
    with office.database.write() as connection:
        connection.execute(_FORGET, stale)
        connection.execute(quotes.insert(), row)
    return quote


def stored_quote(
    connection: sa.Connection, caller: Caller, quote_id: str, *, lock: bool = False
) -> sa.Row[*tuple[Any, ...]]:
    given = {"passenger": caller.passenger_id, "quote": quote_id}
    row = connection.execute(_STORED_LOCKED if lock else _STORED, given).first()
    if row is None:
        raise refusal("not_found", 404, thing=say("thing.quote"))
    return row


def read_quote(office: Office, caller: Caller, quote_id: str) -> Quote:
    # Locked, so that a commit still in flight is waited for and not reported as "open".
    with office.database.write() as connection:
        row = stored_quote(connection, caller, quote_id, lock=True)
    done = {"status": "committed", **row.result} if row.result else {}
    return Quote.model_validate({**row.shown, **done})


def _named(item: QuoteItem, caller: Caller) -> QuoteItem:
    if isinstance(item, Book) and not item.travellers and caller.name:
        return item.model_copy(update={"travellers": [caller.name[:100]]})
    return item


def _item(shelf: Shelf, step: Step) -> QuotedItem:
    return QuotedItem(
        action=step.action,
        quantity=step.quantity,
        before=step.before and as_booking(shelf, step.before),
        after=step.after and describe.offer(shelf, step.after),
        travellers=step.travellers,
    )


def _summary(shelf: Shelf, step: Step) -> Said:
    sides = {"before": step.before, "after": step.after}
    labels = {k: describe.label(shelf.reference, side.choice) for k, side in sides.items() if side}
    return say(f"summary.{step.action}", quantity=step.quantity, **labels)


def _lines(shelf: Shelf, index: int, step: Step) -> list[QuoteLine]:
    lines = []
    for charge in step.outcome.charges:
        title = describe.title(shelf.reference, step.subject_of(charge))
        text = say(f"line.{charge.kind}", title=title, quantity=charge.quantity)
        lines.append(
            QuoteLine(
                item=index,
                kind=charge.kind,
                description=text.en,
                description_zh=text.zh,
                amount=shelf.money(charge.amount),
                rule=step.rule_of(charge),
            )
        )
    return lines
