"""Checks and prices the items of a quote. A commit does the same again, under its locks."""

import hashlib
from collections.abc import Sequence
from datetime import timedelta
from typing import Literal, NamedTuple

from tripdesk_booking.bookings.store import Held, owned
from tripdesk_booking.inventory import describe, sales
from tripdesk_booking.inventory.records import Choice, Priced
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.inventory.stock import held_by
from tripdesk_booking.quotes import fare_rules
from tripdesk_booking.words import refusal
from tripdesk_shared.contracts.booking import Book, Cancel, Change, QuoteItem
from tripdesk_shared.errors import ApiError

ONE_EACH = ("flight", "excursion")
"""Kinds of which every named traveller needs a unit of their own."""


class Step(NamedTuple):
    """One item, priced: what it replaces, what it becomes and what that costs."""

    action: Literal["book", "change", "cancel"]
    before: Held | None
    after: Priced | None
    quantity: int
    travellers: list[str]
    outcome: fare_rules.Outcome

    @property
    def moved(self) -> bool:
        """False for a change of quantity alone."""
        before, after = self.before, self.after
        return not (before and after and before.choice.offer_id == after.choice.offer_id)

    def subject_of(self, charge: fare_rules.Charge) -> Choice:
        """Prices are those of the new offer; fees and refunds those of what was held."""
        side = self.after if charge.kind in ("price", "difference") else self.before
        assert side is not None
        return side.choice

    def rule_of(self, charge: fare_rules.Charge) -> str:
        waived = self.before and self.before.ticket.disrupted and charge.kind != "price"
        return "disruption" if waived else self.subject_of(charge).rule


def price_items(
    shelf: Shelf, passenger_id: str, items: Sequence[QuoteItem], *, lock: bool = False
) -> list[Step]:
    named = [item.booking_id.upper() for item in items if not isinstance(item, Book)]
    if repeated := [name for name in named if named.count(name) > 1]:
        raise refusal("repeated_booking", 422, booking_id=repeated[0])
    held = owned(shelf, passenger_id, named, lock=lock)
    choices = shelf.resolve(item.offer_id for item in items if not isinstance(item, Cancel))
    shelf.freed = held_by(shelf.connection, named)
    steps = []
    for item in items:
        if isinstance(item, Cancel):
            steps.append(_cancel(shelf, held[item.booking_id.upper()]))
        elif item.offer_id not in choices:
            raise refusal("unknown_offer", 404)
        elif isinstance(item, Book):
            steps.append(_book(shelf, item, choices[item.offer_id]))
        else:
            steps.append(
                _change(shelf, item, held[item.booking_id.upper()], choices[item.offer_id])
            )
    return steps


def fingerprint(shelf: Shelf, steps: Sequence[Step]) -> str:
    """All that the traveller approved: amounts, times, terms, and the bookings as they stood."""
    facts: list[object] = [shelf.desk.currency]
    for step in steps:
        facts += [[tuple(c) for c in step.outcome.charges], step.before and step.before.version]
        if step.after:
            choice = step.after.choice
            facts += [choice.start.isoformat(), choice.end.isoformat(), choice.city]
            facts.append(shelf.reference.rules[choice.rule].model_dump_json(exclude_defaults=True))
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def objection(shelf: Shelf, held: Held, action: Literal["change", "cancel"]) -> ApiError | None:
    name = fare_rules.forbids(held.ticket, action, shelf.now)
    if name is None:
        return None
    rule = held.ticket.rule
    return refusal(
        name,
        booking_id=held.id,
        title=describe.label(shelf.reference, held.choice),
        rule=rule.code,
        hours=rule.change_cutoff_hours if action == "change" else rule.cancel_cutoff_hours,
    )


def _cancel(shelf: Shelf, held: Held) -> Step:
    if error := objection(shelf, held, "cancel"):
        raise error
    outcome = fare_rules.cancel(held.ticket, shelf.now)
    return Step("cancel", held, None, held.ticket.quantity, held.travellers, outcome)


def _book(shelf: Shelf, item: Book, choice: Choice) -> Step:
    quantity = max(item.quantity, len(item.travellers) if choice.kind in ONE_EACH else 1)
    priced = _set_aside(shelf, choice, quantity)
    outcome = fare_rules.book(priced.price, quantity)
    return Step("book", None, priced, quantity, item.travellers, outcome)


def _change(shelf: Shelf, item: Change, held: Held, choice: Choice) -> Step:
    ticket, quantity = held.ticket, item.quantity or held.ticket.quantity
    moved, fewer = choice.offer_id != held.choice.offer_id, quantity < ticket.quantity
    if choice.kind != held.choice.kind:
        raise refusal("different_kind", 422, booking_id=held.id)
    if error := objection(shelf, held, "cancel" if fewer and not moved else "change"):
        raise error
    if moved or quantity > ticket.quantity:
        priced = _set_aside(shelf, choice, quantity)
    elif fewer:
        # Keeping part of a booking needs nothing to be on sale.
        priced = Priced(choice, ticket.total // ticket.quantity, quantity)
        shelf.freed.subtract(choice.slots() * quantity)
    else:
        raise refusal("no_change", booking_id=held.id)
    like_for_like = _like_for_like(held.choice, choice, shelf.desk.free_rebooking_days)
    outcome = fare_rules.change(
        ticket, priced.price, quantity, shelf.now, moved=moved, like_for_like=like_for_like
    )
    travellers = held.travellers[:quantity] if choice.kind in ONE_EACH else held.travellers
    return Step("change", held, priced, quantity, travellers, outcome)


def _like_for_like(old: Choice, new: Choice, days: int) -> bool:
    return (
        (old.product.origin, old.city) == (new.product.origin, new.city)
        and old.units[0].code == new.units[0].code
        and abs(new.start.date() - old.start.date()) <= timedelta(days=days)
    )


def _set_aside(shelf: Shelf, choice: Choice, quantity: int) -> Priced:
    """Later items of the same quote see that much less stock."""
    desk, price = shelf.desk, choice.price()
    obstacle = sales.obstacle(choice.runs, desk, shelf.now)
    title = describe.label(shelf.reference, choice)
    if obstacle == "past":
        raise refusal("sales_closed", title=title)
    if obstacle == "too_far_ahead":
        raise refusal(obstacle, days=desk.horizon_days)
    if obstacle == "too_long":
        raise refusal(obstacle, days=desk.longest_stay_days)
    if price is None or len({unit.code for unit in choice.units}) > 1:
        raise refusal("unknown_offer", 404)
    available = 0 if obstacle else shelf.available([choice])[0]
    if available < quantity:
        raise refusal("sold_out", title=title, available=available, offer_id=choice.offer_id)
    shelf.freed.subtract(choice.slots() * quantity)
    return Priced(choice, price, available)
