"""Asking booking for a quote, and committing the one that was approved."""

from typing import Literal

from tripdesk_agent.actions.searches import day_of, focus_on, quantity
from tripdesk_agent.commands import Slots
from tripdesk_agent.flows.registry import Again, Ask, Outcome, Registry, Task, Write
from tripdesk_agent.turn import Turn
from tripdesk_shared.contracts.booking import Book, Booking, Offer, Quote, QuoteRequest
from tripdesk_shared.contracts.conversation import Approval
from tripdesk_shared.contracts.trips import ProposalRequest, Trip
from tripdesk_shared.errors import ApiError

_OFFER_SLOTS = ("offer", "return_offer")


def register(registry: Registry) -> None:
    for action in (propose_booking, propose_change):
        registry.action(action, write=Write(_commit, _find))


async def propose_booking(task: Task) -> Outcome:
    offers = [Offer.model_validate(task[slot]) for slot in _OFFER_SLOTS if task[slot]]
    count = quantity(offers[0].kind, task.values()) or 1
    names = (task["travellers"] or [])[:count]
    items = [
        Book(action="book", offer_id=o.offer_id, quantity=count, travellers=names) for o in offers
    ]
    return await _propose(task, QuoteRequest(items=list(items)))


async def propose_change(
    task: Task, goal: Literal["move", "cancel", "follow", "drop", "mend"]
) -> Outcome:
    """One quote for a booking and all that depends on it. `ProposalRequest` explains the goals."""
    offer = Offer.model_validate(task["offer"]) if goal == "follow" else None
    whole_trip = goal in ("move", "cancel")
    request = ProposalRequest(
        goal=goal,
        booking_id=task["booking"],
        city=task["city"] if whole_trip and not task["booking"] else None,
        days=task["shift_days"] if goal == "move" else None,
        date=task["date"] if goal == "move" else None,
        offer_id=offer.offer_id if offer else None,
        quantity=quantity(offer.kind, task.values()) if offer else None,
        leave_out=task["leave_out"] or [],
    )
    return await _propose(task, request)


async def _propose(task: Task, request: QuoteRequest | ProposalRequest) -> Outcome:
    turn = task.turn
    try:
        quote = await turn.desk.booking.quote(turn.caller, request)
    except ApiError as refusal:
        if refusal.code == "which_trip":
            return _which_trip(turn, refusal)
        if refusal.code != "sold_out" or not task["offer"]:
            raise
        if turn.lapsed_total is None:
            turn.say_refusal(refusal)
        for slot in _OFFER_SLOTS:
            task[slot] = None
        return Again()
    repriced = turn.lapsed_total not in (None, quote.total)
    return _approval(turn, quote).model_copy(update={"repriced": repriced})


def _which_trip(turn: Turn, refusal: ApiError) -> Ask:
    listed = refusal.facts["trips"]
    trips = [Trip.model_validate(trip) for trip in listed] if isinstance(listed, list) else []
    firsts = [trip.bookings[0] for trip in trips]
    return Ask("booking", turn.render("trips.which"), firsts, heading=turn.render("trips.heading"))


def _approval(turn: Turn, quote: Quote) -> Approval:
    fields = {name: value for name, value in quote if name in Approval.model_fields}
    summary = quote.summary_zh if turn.language == "zh" else quote.summary
    return Approval.model_validate({**fields, "kind": "quote", "summary": summary})


async def _commit(turn: Turn, approval: Approval) -> Slots:
    committed = await turn.desk.booking.commit(turn.caller, approval.id)
    return _receipt(turn, approval, committed.bookings)


async def _find(turn: Turn, approval: Approval) -> Slots | None:
    try:
        quote = await turn.desk.booking.find_quote(turn.caller, approval.id)
    except ApiError as refusal:
        if refusal.status == 404:
            return None
        raise
    return _receipt(turn, approval, quote.bookings) if quote.status == "committed" else None


def _receipt(turn: Turn, approval: Approval, bookings: list[Booking]) -> Slots:
    turn.outcome.bookings += bookings
    turn.say("receipt", approval=approval, bookings=bookings)
    focus_on(turn, bookings[0])
    if len(bookings) == 2 and bookings[1].origin == bookings[0].city:
        turn.focus_on(end=day_of(bookings[1].start))
    # A list of bookings no longer tells the truth.
    turn.dialogue.loose = []
    return {"reference": bookings[0].id}
