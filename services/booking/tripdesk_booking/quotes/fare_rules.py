"""What a fare rule allows and what it costs: pure functions over data, with the time passed in."""

from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from tripdesk_booking.money import cents
from tripdesk_shared.contracts.fares import FareRule

ChargeKind = Literal["price", "difference", "change_fee", "cancel_fee", "refund", "forfeit"]
VALUE_KINDS = ("price", "difference", "refund")
"""Over a booking's life these add up to its total, or to nothing once it is cancelled."""


class Ticket(NamedTuple):
    """What the rules need to know about a booking of any kind."""

    rule: FareRule
    quantity: int
    total: int
    starts: datetime
    booked_at: datetime
    unrefundable: int = 0
    disrupted: bool = False
    grounded: bool = False
    cancelled: bool = False


class Charge(NamedTuple):
    kind: ChargeKind
    amount: int
    quantity: int


class Outcome(NamedTuple):
    """The charges, and the booking's total and unrefundable part after them."""

    charges: list[Charge]
    total: int = 0
    unrefundable: int = 0


def _before(starts: datetime, hours: int) -> datetime:
    return starts.astimezone(UTC) - timedelta(hours=hours)


def free_until(rule: FareRule, booked_at: datetime, starts: datetime) -> datetime | None:
    ends = []
    if rule.free_hours_after_booking:
        ends.append(booked_at.astimezone(UTC) + timedelta(hours=rule.free_hours_after_booking))
    if rule.free_hours_before_start is not None:
        ends.append(_before(starts, rule.free_hours_before_start))
    if not ends:
        return None
    last = min(max(ends), _before(starts, rule.cancel_cutoff_hours))
    return last.replace(microsecond=0).astimezone(starts.tzinfo)


def forbids(ticket: Ticket, action: Literal["change", "cancel"], now: datetime) -> str | None:
    """The name of the rule that stands in the way."""
    rule = ticket.rule
    if ticket.cancelled:
        return "already_cancelled"
    if ticket.grounded:
        return None
    if now >= _before(ticket.starts, 0):
        return "already_flown" if rule.kind == "flight" else "already_started"
    if ticket.disrupted:
        return None
    if action == "change" and not rule.changeable:
        return "not_changeable"
    hours = rule.change_cutoff_hours if action == "change" else rule.cancel_cutoff_hours
    return f"{action}_cutoff" if now > _before(ticket.starts, hours) else None


def _is_free(ticket: Ticket, now: datetime) -> bool:
    until = free_until(ticket.rule, ticket.booked_at, ticket.starts)
    return until is not None and now <= until


def _unrefundable(ticket: Ticket, now: datetime) -> int:
    return ticket.unrefundable if ticket.rule.refundable or _is_free(ticket, now) else ticket.total


def _charges(quantity: int, *amounts: tuple[ChargeKind, int]) -> list[Charge]:
    return [Charge(kind, amount, quantity) for kind, amount in amounts if amount]


def book(price: int, quantity: int) -> Outcome:
    return Outcome([Charge("price", price * quantity, quantity)], price * quantity)


def cancel(ticket: Ticket, now: datetime) -> Outcome:
    """Fees come out of the refund and never exceed it: cancelling costs nothing more."""
    refund = Charge("refund", -ticket.total, ticket.quantity)
    if ticket.disrupted:
        return Outcome([refund])
    forfeit = _unrefundable(ticket, now)
    fee = 0 if _is_free(ticket, now) else cents(ticket.rule.cancel_fee) * ticket.quantity
    fee = min(fee, ticket.total - forfeit)
    return Outcome([refund, *_charges(ticket.quantity, ("cancel_fee", fee), ("forfeit", forfeit))])


def _split(ticket: Ticket, keep: int) -> tuple[Ticket, Ticket]:
    total = ticket.total * keep // ticket.quantity
    # Rounded so that neither share's unrefundable part exceeds its total.
    locked = total - (ticket.total - ticket.unrefundable) * total // max(ticket.total, 1)
    kept = ticket._replace(quantity=keep, total=total, unrefundable=locked)
    return kept, ticket._replace(
        quantity=ticket.quantity - keep,
        total=ticket.total - total,
        unrefundable=ticket.unrefundable - locked,
    )


def change(
    ticket: Ticket, price: int, quantity: int, now: datetime, *, moved: bool, like_for_like: bool
) -> Outcome:
    """Units that are dropped count as cancelled, and units that are added as newly booked.

    `moved` is false when only the quantity changes. `like_for_like` says that the new flight is
    one that a disrupted ticket may take without paying the difference.
    """
    kept, dropped = _split(ticket, min(quantity, ticket.quantity))
    charges, total, locked = [], kept.total, kept.unrefundable
    if moved:
        total = price * kept.quantity
        if ticket.disrupted and like_for_like:
            total = min(total, kept.total)
        locked = _unrefundable(kept, now)
        fee = 0 if ticket.disrupted else cents(ticket.rule.change_fee) * kept.quantity
        forfeit = 0 if ticket.disrupted else max(0, locked - total)
        charges.append(Charge("difference", total - kept.total, kept.quantity))
        charges += _charges(kept.quantity, ("forfeit", forfeit), ("change_fee", fee))
        locked = min(locked, total)
    if dropped.quantity:
        charges += cancel(dropped, now).charges
    if quantity > ticket.quantity:
        added = book(price, quantity - ticket.quantity)
        charges, total = charges + added.charges, total + added.total
    return Outcome(charges, total, locked)
