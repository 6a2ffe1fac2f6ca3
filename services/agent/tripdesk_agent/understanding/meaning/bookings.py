"""Which of the traveller's bookings is meant."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.hours import objects_to_the_hour
from tripdesk_agent.understanding.meaning.routes import marked_ends
from tripdesk_agent.understanding.meaning.scene import KINDS, Scene, day_of
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance
from tripdesk_shared.contracts.booking import Booking

_MAX_DESCRIPTIONS = 10
_DESCRIPTIONS = ("place", "date", "time", "time_of_day", "cabin", "car_class", "tier", "flight_no")


@dataclass(frozen=True)
class Meant:
    kind: str | None
    bookings: list[Booking] | None
    """None where the words describe no booking in particular."""
    rest: Utterance
    """Without the mentions that went into describing it."""

    @property
    def one(self) -> Booking | None:
        return self.bookings[0] if self.bookings and len(self.bookings) == 1 else None

    @property
    def slots(self) -> Slots:
        if self.one:
            return {"booking": self.one.id}
        return {} if self.bookings is None else {"among": [b.id for b in self.bookings]}


def meant(scene: Scene, kind: str | None = None, *, changing: bool = False) -> Meant:
    """When `changing`, places and dates may say what is wanted instead, and are left in `rest`."""
    said, everything = scene.said, list(scene.situation.bookings)
    if references := said.all("reference"):
        found = [b for b in everything if any(options.fits(m, b) for m in references)]
        return _settled(kind, found, said.without(references))
    kind = kind or named_kind(scene)
    pool = [booking for booking in everything if kind in (None, booking.kind)]
    fitting, used = pool, list[Mention]()
    for mention in said.all(*_DESCRIPTIONS)[:_MAX_DESCRIPTIONS]:
        narrowed = [booking for booking in fitting if _describes(scene, mention, booking)]
        if not narrowed and (rank := _as_a_rank(said, mention)):
            said = replace(said, mentions=(*said.without([mention]).mentions, rank))
        elif _identifies(said, mention, bool(narrowed), changing):
            fitting, used = narrowed, [*used, mention]
    if not said.all("product") or len(fitting) > 1:
        fitting = _of_hinted_kind(said, fitting)
    named = [b for b in options.best_named(said, everything) if b in fitting and not b.legs]
    if named or (len(fitting) > 1 and (named := by_leg(said, fitting))):
        fitting = [booking for booking in fitting if booking in named]
        used += said.all("brand", "interest", "landmark", "leg")
    elif said.has("brand") and not changing:
        fitting, used = [], said.all("brand")
    shown = [option for option in scene.situation.options if isinstance(option, Booking)]
    listed = [b for b in shown if b in fitting] if kind or len(fitting) < len(pool) else shown
    counted = listed or fitting
    if position := options.by_position(said, len(counted), bare_numbers=bool(listed)):
        number, spent = position
        return _settled(
            kind, counted[number - 1 : number] if number > 0 else [], said.without(used + spent)
        )
    if said.has("pick", "next") and fitting:
        return _settled(kind, fitting[:1], said.without(used))
    focus = scene.booking(scene.situation.slots.get("booking") or scene.situation.focus.booking)
    if focus in fitting and focus and (said.has("pick", "this") or not (used or kind)):
        return _settled(kind, [focus], said.without(used))
    if used or named or len(fitting) < len(pool):
        return _settled(kind, fitting, said.without(used))
    return Meant(kind or _only_kind(pool), pool if len(pool) == 1 else None, said)


def _as_a_rank(said: Utterance, mention: Mention) -> Mention | None:
    """ "A refund on the second", where nothing is booked for the 2nd."""
    spelt = re.fullmatch(
        "the (?:first|second|third|fourth)", said.text[mention.start : mention.end]
    )
    if not spelt or said.follows("target", mention):
        return None
    return replace(mention, kind="ordinal", value=mention.value.day)


def named_kind(scene: Scene) -> str | None:
    said = scene.said
    products = [m for m in said.all("product") if m.value in KINDS]
    owned = [m for m in products if said.follows("owned", m)]
    if products:
        return str((owned or products)[0].value)
    return "flight" if said.all("flight_no", "cabin", "leg") else None


def _of_hinted_kind(said: Utterance, bookings: list[Booking]) -> list[Booking]:
    """A "ticket" is for a flight before it is for an excursion, and "check-out" is a hotel's."""
    hints = ["flight" if hint == "ticket" else hint for hint in said.values("hint")]
    hints += ["flight"] * bool(
        said.says("flying") or "origin" in marked_ends(said, said.all("place"))
    )
    hints += ["hotel"] * bool(said.all("nights", "rooms")) + ["car"] * said.has("car_class")
    for hint in hints:
        if of_kind := [booking for booking in bookings if booking.kind == hint]:
            return of_kind
    return bookings


def by_leg(said: Utterance, bookings: list[Booking]) -> list[Booking]:
    flights = [booking for booking in bookings if booking.kind == "flight"]
    pairs = [
        (out, back)
        for at, out in enumerate(flights)
        for back in flights[at + 1 :]
        if (back.origin, back.city) == (out.city, out.origin)
    ]
    if not said.has("leg") or not pairs:
        return []
    return [pair[said.last("leg") == "back"] for pair in pairs]


def _identifies(said: Utterance, mention: Mention, fits_one: bool, changing: bool) -> bool:
    if not changing:
        return fits_one or mention.kind in ("place", "date", "flight_no")
    verb = next((m for m in said.all("act") if m.value == "change"), None)
    # In Chinese the booking comes before the verb, and what is wanted after it: 把…改到….
    before_verb = bool(verb and mention.end <= verb.start and not said.text[verb.start].isascii())
    attributive = said.precedes("single", mention) or (
        said.precedes("describing", mention) and said.follows("definite", mention)
    )
    if mention.kind == "time" and objects_to_the_hour(said):
        return fits_one
    if mention.kind == "place":
        wanted = said.follows("new_place", mention) or said.precedes("instead", mention)
        wanted = wanted and not (fits_one and said.follows("destination", mention) and not verb)
        marked = said.follows("origin", mention) or said.follows("destination", mention)
        return before_verb or attributive or (not wanted and (fits_one or marked or not verb))
    if said.follows("target", mention) or not (verb or said.has("product")):
        return False
    if mention.kind in ("date", "flight_no"):
        later = [m for m in said.all(mention.kind) if m.start > mention.start]
        replaced = any(
            said.follows("target", m) and not said.joins("range", mention, m) for m in later
        )
        if attributive or replaced or (before_verb and said.precedes("describing", mention)):
            return True
        if any(
            said.follows("target", m) and m.end <= mention.start for m in said.all(mention.kind)
        ):
            return False
        return fits_one and not (said.follows("end", mention) or said.precedes("end", mention))
    return fits_one and (attributive or before_verb or said.follows("describing", mention))


def _describes(scene: Scene, mention: Mention, booking: Booking) -> bool:
    if mention.kind == "date":
        start, end = day_of(booking.start), day_of(booking.end)
        day = mention.value.resolve(scene.today, near=start)
        last = start if booking.kind == "flight" else end
        return bool(day and day <= last and start <= day + timedelta(mention.value.length))
    if mention.kind != "place":
        return options.fits(mention, booking)
    city: str = mention.value.city
    ends = marked_ends(scene.said, scene.said.all("place"))
    if booking.kind == "flight" and ends.get("origin") == mention:
        return booking.origin == city
    if booking.kind == "flight" and ends.get("destination") != mention and booking.origin == city:
        # "My Paris flight" is the one to Paris, if there is one.
        arriving = any(b.kind == "flight" and b.city == city for b in scene.situation.bookings)
        return not arriving or scene.said.has("leg", "back")
    return bool(booking.city == city)


def _settled(kind: str | None, bookings: list[Booking], rest: Utterance) -> Meant:
    return Meant(_only_kind(bookings) or kind, bookings, rest)


def _only_kind(bookings: list[Booking]) -> str | None:
    kinds = {booking.kind for booking in bookings}
    return kinds.pop() if len(kinds) == 1 else None
