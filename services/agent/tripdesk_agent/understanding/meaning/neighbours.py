"""Bookings that a request names without being about them: to leave alone, or to copy from."""

from datetime import date
from itertools import pairwise

from pydantic import JsonValue

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning.bookings import by_leg
from tripdesk_agent.understanding.meaning.routes import marked_ends
from tripdesk_agent.understanding.meaning.scene import KINDS, Scene, day_of
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance
from tripdesk_shared.contracts.booking import Booking


def left_out(scene: Scene) -> tuple[list[JsonValue], Utterance]:
    """The bookings of "but keep the car" or 酒店不用改, and the clause without those words."""
    said = scene.said
    products = [m for m in said.all("product") if m.value in KINDS]
    kept: list[Mention] = []
    for mention in products:
        chained = bool(kept) and said.joins("listing", kept[-1], mention)
        if chained or said.follows("kept", mention) or said.precedes("kept", mention):
            kept.append(mention)
    for first, second in reversed(list(pairwise(products))):
        if second in kept and first not in kept and said.joins("listing", first, second):
            kept += [first] * said.precedes("kept", second)
    # In "keep the car until Friday" it is the car that changes.
    kept = [m for m in kept if not said.precedes("longer", m)]
    kept += [m for m in said.rejected if m.kind == "product"]
    kinds = {mention.value for mention in kept}
    main = scene.held.get("booking")
    bookings = [b for b in scene.situation.bookings if b.kind in kinds]
    if "flight" in kinds and (legs := by_leg(said, bookings)):
        bookings = [b for b in bookings if b.kind != "flight" or b in legs]
    ids: list[JsonValue] = [
        b.id for b in bookings if b.id != main or "trip" in (scene.situation.flow or "")
    ]
    return ids, said.without(kept)


def borrowed(scene: Scene, kind: str) -> tuple[Slots, Utterance]:
    """Place and dates taken from a booking: "near my hotel", "for my Paris trip", "same dates"."""
    said, focus = scene.said, scene.situation.focus
    sources = [
        m
        for m in said.all("product")
        if m.value != kind and (said.follows("source", m) or said.precedes("source", m))
    ]
    if not sources and not said.has("point", "then"):
        return {}, said
    cities = {place.city for place in said.values("place")}
    pool = [
        booking
        for booking in scene.situation.bookings
        if sources
        and sources[0].value in ("trip", booking.kind)
        and booking.city in (cities or {booking.city})
    ]
    pool.sort(key=lambda b: (b.city != focus.city, b.id != focus.booking, b.kind != "hotel"))
    city, start, end = focus.city, focus.start, focus.end
    if pool:
        source = pool[0]
        city, start = source.city, day_of(source.end if source.kind == "flight" else source.start)
        onward = (day_of(b.start) for b in scene.situation.bookings if b.origin == city)
        end = next((day for day in onward if day > start), None)
        end = day_of(source.end) if source.kind in ("hotel", "car") else end
    elif cities - {city} and not said.has("point", "then"):
        return {}, said.without(sources)
    slots: Slots = {"destination" if kind == "flight" else "city": city}
    if kind in ("hotel", "car"):
        slots |= {"start": _iso(start), "end": _iso(end)}
    elif said.has("point", "then") or kind == "flight":
        slots["date"] = _iso(start)
    if said.has("date"):
        slots = {slot: slots[slot] for slot in slots.keys() & {"city", "destination"}}
    elif said.all("nights", "days"):
        slots.pop("end", None)
    return {slot: value for slot, value in slots.items() if value}, said.without(sources)


def flown_out_on(scene: Scene) -> Booking | None:
    """The booked flight that "and a flight back on the 25th" returns from."""
    said, situation = scene.said, scene.situation
    cities = {place.city for place in said.values("place")}
    days = said.all("date")
    back = said.has("leg", "back") or any(said.follows("homeward", day) for day in days)
    # "And back" opens a reply about the return; anywhere else it asks for a round trip.
    round_trip = any(mention.start > 0 for mention in said.all("round_trip"))
    if not back or round_trip or len(days) > 1 or set(scene.products) - {"flight"}:
        return None
    flights = [booking for booking in situation.bookings if booking.kind == "flight"]
    # A "return" from the traveller's own starting point is a new round trip.
    origin = marked_ends(said, said.all("place")).get("origin")
    routes = {(flight.origin, flight.city) for flight in flights}
    one_way = [
        flight
        for flight in flights
        if (flight.city, flight.origin) not in routes
        and cities <= {flight.city, flight.origin}
        and (origin is None or origin.value.city == flight.city)
    ]
    in_focus = [flight for flight in one_way if flight.city == situation.focus.city]
    fitting = in_focus or one_way
    return fitting[0] if len(fitting) == 1 else None


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None
