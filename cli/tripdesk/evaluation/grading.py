"""Compares replies and the final state with what a conversation expects. No I/O."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import permutations
from typing import get_args

from tripdesk.evaluation.scenario import Final, Match, Turn, Weekday
from tripdesk_shared.contracts.booking import Booking, Offer
from tripdesk_shared.contracts.conversation import TurnReply

Lists = Mapping[str, Sequence[Offer]]
"""The offers last shown, by kind."""


@dataclass(frozen=True)
class State:
    bookings: dict[str, Booking]
    cases: list[str]
    preferences: dict[str, str]


def _on(when: date, wanted: int | Weekday, today: date) -> bool:
    day = when.date() if isinstance(when, datetime) else when
    if isinstance(wanted, int):
        return day == today + timedelta(wanted)
    return get_args(Weekday).index(wanted) == day.weekday()


def _is_option(product: Offer | Booking, option: int | str, shown: Sequence[Offer]) -> bool:
    if option == "cheapest":
        least = min((offer.price.amount for offer in shown), default=0)
        meant = [offer for offer in shown if offer.price.amount == least]
    else:
        meant = list(shown[option - 1 : option] if isinstance(option, int) else shown[-1:])
    return any((offer.title, offer.start) == (product.title, product.start) for offer in meant)


def fits(product: Offer | Booking, match: Match, today: date, lists: Lists) -> bool:
    plain = match.model_dump(exclude={"start", "end", "option"}, exclude_none=True)
    return (
        all(str(getattr(product, f, v)).lower() == str(v).lower() for f, v in plain.items())
        and (match.start is None or _on(product.start, match.start, today))
        and (match.end is None or _on(product.end, match.end, today))
        and (match.option is None or _is_option(product, match.option, lists.get(product.kind, [])))
    )


def _wanted(match: Match) -> str:
    return ", ".join(f"{name}={value}" for name, value in match if value is not None)


def _found(product: Offer | Booking, today: date) -> str:
    start, end = (when.toordinal() - today.toordinal() for when in (product.start, product.end))
    quantity = f", quantity={product.quantity}" if isinstance(product, Booking) else ""
    return f"{product.title} (city={product.city}, start={start}, end={end}{quantity})"


def turn_faults(turn: Turn, reply: TurnReply, today: date) -> Iterator[str]:
    options = {"bookings" if isinstance(o, Booking) else "offers" for o in reply.options}
    actual = {
        "specialist": reply.specialist,
        "options": min(options, default="none"),
        "approval": reply.approval.kind if reply.approval else "none",
        "items": len(reply.approval.items) if reply.approval else 0,
        "cites": bool(reply.citations),
        "language": reply.language,
    }
    for name, value in actual.items():
        if getattr(turn, name) not in (None, value):
            yield f"{name} is {value}, not {getattr(turn, name)}"
    if turn.offers is not None:
        odd = [offer for offer in reply.options if not fits(offer, turn.offers, today, {})]
        if odd or options != {"offers"}:
            got = _found(odd[0], today) if odd else "none"
            yield f"expected offers with {_wanted(turn.offers)}; got {got}"
    text = reply.assistant.casefold()
    for phrases, wanted in ((turn.says, True), (turn.never_says, False)):
        for phrase in phrases:
            if any(way.strip() in text for way in phrase.casefold().split("|")) != wanted:
                yield f"the reply {'lacks' if wanted else 'says'} “{phrase}”"


def state_faults(
    final: Final, given: Mapping[str, Booking], after: State, today: date, lists: Lists
) -> Iterator[str]:
    for name, before in given.items():
        now = after.bookings[before.id]
        status = "cancelled" if name in final.cancelled else "confirmed"
        same = (now.offer_id, now.quantity) == (before.offer_id, before.quantity)
        if now.status != status:
            yield f"{name} is {now.status}, not {status}"
        elif name not in final.changed and not same:
            yield f"{name} was changed to {_found(now, today)}"
        elif name in final.changed and (same or not fits(now, final.changed[name], today, lists)):
            yield f"{name} is {_found(now, today)}, not changed to {_wanted(final.changed[name])}"

    old = {booking.id for booking in given.values()}
    new = [booking for booking in after.bookings.values() if booking.id not in old]
    if len(new) != len(final.booked) or not any(
        all(
            booking.status == "confirmed" and fits(booking, match, today, lists)
            for booking, match in zip(order, final.booked, strict=True)
        )
        for order in permutations(new)
    ):
        found = "; ".join(_found(booking, today) for booking in new) or "nothing"
        yield f"booked {found}; expected {'; '.join(map(_wanted, final.booked)) or 'nothing'}"

    if sorted(after.cases) != sorted(final.cases):
        yield f"the cases are {after.cases}, not {final.cases}"
    kept = {name: value.casefold() for name, value in after.preferences.items()}
    if kept.keys() != final.preferences.keys() or any(
        kept[name] not in ways.casefold().split("|") for name, ways in final.preferences.items()
    ):
        yield f"the preferences are {after.preferences}, not {final.preferences}"
