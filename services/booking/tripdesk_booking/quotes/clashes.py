"""Warnings about bookings that cannot all be used. They never stop a quote."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import combinations

from tripdesk_booking.bookings.store import Held
from tripdesk_booking.inventory import describe
from tripdesk_booking.inventory.records import Choice
from tripdesk_booking.inventory.reference import Reference
from tripdesk_booking.inventory.timetable import gap
from tripdesk_booking.quotes.pricing import Step
from tripdesk_booking.words import say
from tripdesk_shared.contracts.booking import QuoteWarning

MOST_WARNINGS = 10
# Further from a flight than this, the traveller may well have come or gone some other way.
NEARBY = timedelta(days=3)


def clashes(
    reference: Reference, steps: Sequence[Step], others: Sequence[Held]
) -> list[QuoteWarning]:
    touched = {step.before.id for step in steps if step.before and step.moved}
    new = [step.after.choice for step in steps if step.after and step.moved]
    kept = [held for held in others if held.id not in touched and not held.choice.grounded]
    pairs: list[tuple[Choice, Choice, str | None]] = [(a, b, None) for a, b in combinations(new, 2)]
    pairs += [(choice, held.choice, held.id) for choice in new for held in kept]
    flights = [c for c in (*new, *(held.choice for held in kept)) if c.kind == "flight"]
    warnings = []
    for one, other, booking_id in pairs:
        if other.kind == "flight":
            one, other = other, one
        if code := _clash(one, other, flights):
            labels = describe.label(reference, one), describe.label(reference, other)
            text = say(f"clash.{code}", one=labels[0], other=labels[1])
            warnings.append(
                QuoteWarning(code=code, text=text.en, text_zh=text.zh, booking_id=booking_id)
            )
            if len(warnings) == MOST_WARNINGS:
                break
    return warnings


def _clash(one: Choice, other: Choice, flights: Sequence[Choice]) -> str | None:
    """If only one of the two is a flight, it is `one`."""
    overlap = one.start < other.end and other.start < one.end
    attended = {one.kind, other.kind} <= {"flight", "excursion"}
    if overlap and (attended or one.kind == other.kind):
        return "overlap"
    if one.kind != "flight" or other.kind == "flight":
        return None
    # A room can be taken late and left early, so stays are compared by the day.
    stay = other.kind == "hotel"
    early = (
        other.start.date() < (one.end - timedelta(hours=6)).date()
        if stay
        else other.start < one.end
    )
    late = other.end.date() > one.start.date() if stay else other.end > one.start
    # A second flight may explain it: an earlier one out of the city, or a later one back.
    if one.city == other.city and early and gap(other.end, one.end) < NEARBY:
        left = any(
            f.product.origin == other.city and other.start < f.start < one.start for f in flights
        )
        return None if left else "before_arrival"
    if one.product.origin == other.city and late and gap(one.start, other.start) < NEARBY:
        back = any(f.city == other.city and one.end < f.end < other.end for f in flights)
        return None if back else "after_departure"
    return None
