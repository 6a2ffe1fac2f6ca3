"""What the traveller's bookings settle. The classifier sees the words alone.

"I need the car until Friday" changes a rental where there is one, and otherwise asks for one.
"""

from datetime import date, timedelta

from tripdesk_agent.understanding.meaning.bookings import by_leg, meant
from tripdesk_agent.understanding.meaning.neighbours import flown_out_on
from tripdesk_agent.understanding.meaning.periods import move_of
from tripdesk_agent.understanding.meaning.scene import KINDS, Scene, action_of, day_of, kind_of
from tripdesk_shared.contracts.booking import Booking

_LOOSE = (
    *(f"book_{kind}" for kind in KINDS),
    *("refine", "choose", "remark", "travel", "describe_option", "out_of_scope", "drop"),
)
"""Intents that take no account of what is booked."""
_WISHES = (
    "date", "time", "time_of_day", "cabin", "car_class", "room", "shift", "stretch", "grade",
    "nights", "days", "rooms", "refundable",
)  # fmt: skip
_SURE_OF_A_RULE = 0.8
_SAME_TRIP = timedelta(weeks=3)


def grounded(scene: Scene) -> str:
    """The intent, given what is booked."""
    said, intent = scene.said, scene.intent
    beyond_a_change = said.has("hint", "amenity") or said.says("renaming")
    if intent == "change" and beyond_a_change and not said.all("date", "nights", "room"):
        return "knowledge"  # No flow adds breakfast or corrects a name; the rules say who can.
    if intent == "change" and not said.has("act", "change") and _nothing_to_change(scene):
        return f"book_{scene.products[0]}"
    if intent == "book_flight" and scene.idle and _flight_home_is_booked(scene):
        return "change"
    if intent in ("book_flight", "refine") and scene.idle and _alters_a_flight(scene):
        return "change"
    owned = [m.value for m in said.all("product") if said.follows("owned", m)]
    searching = action_of(scene.situation.flow) == "book" and kind_of(scene.situation.flow) in owned
    if not (scene.idle or searching) or intent not in (*_LOOSE, "knowledge", "set_preferences"):
        return intent
    if intent in _LOOSE and _moves_what_is_booked(scene):
        return "change"
    if not _points_at_a_booking(scene) or said.says("booking_outright"):
        return intent
    return _about_a_booking(scene) or intent


def _about_a_booking(scene: Scene) -> str | None:
    said, intent = scene.said, scene.intent
    topics, asking = set(said.values("topic")), said.says("question")
    if topics == {"status"} and not said.has("shift") and asking:
        return "flight_status"
    if (
        asking
        and topics <= {"fee"}
        and (said.all("refundable", "topic") or said.has("act", "cancel"))
    ):
        return "preview_cost"
    if asking and topics == {"rule"} and said.has("act", "cancel"):
        return "preview_cost"
    if topics or said.says("hypothetical"):
        return None
    if intent == "knowledge":
        unsure = scene.confidence < _SURE_OF_A_RULE
        return "list_bookings" if unsure and said.says("particulars") else None
    if said.says("details") and not said.has("act"):
        return "list_bookings"
    if intent == "drop" or said.says("cannot_go"):
        return "cancel"
    if asking and said.says("particulars"):
        return "list_bookings"
    wished = meant(scene, changing=True).rest.all(*_WISHES)
    if said.has("act", "change") or (wished and intent != "remark"):
        return "change"
    return None


def _points_at_a_booking(scene: Scene) -> bool:
    """ "The car", "the Shanghai one", 第二张 or "it", and a booking that fits."""
    said, situation = scene.said, scene.situation
    sought = kind_of(scene.intent)
    if any(said.follows("indefinite", m) for m in said.all("product")):
        return False
    listed = any(isinstance(option, Booking) for option in situation.options)
    if situation.options and not listed and not said.all("product", "reference", "place"):
        return False
    named = [m for m in said.all("product") if said.follows("definite", m)]
    pointing = (
        said.has("reference")
        or any(sought in (None, mention.value) for mention in named)
        or any(said.precedes("single", m) for m in said.all("place", "date"))
        or (said.has("number") and listed)
        or (said.all("ordinal", "pick") and (listed or situation.focus.booking) and not sought)
        or (not sought and by_leg(said, list(situation.bookings)))
        or (said.has("topic", "status") and listed)
    )
    if not (pointing and situation.bookings):
        return False
    return meant(scene, sought, changing=True).bookings != []


def _alters_a_flight(scene: Scene) -> bool:
    """改签, or "to Paris from Basel rather than Zurich" with a flight from Zurich to Paris."""
    said = scene.said
    flights = [booking for booking in scene.situation.bookings if booking.kind == "flight"]
    if said.says("rebooking"):
        return bool(flights)
    cities = {m.value.city for m in (*said.all("place"), *said.rejected) if m.kind == "place"}
    replacing = said.has("act", "change") or any(m.kind == "place" for m in said.rejected)
    return (
        bool(replacing)
        and scene.situation.flow is None
        and any(f.city in cities for f in flights)
        and len(cities) > 1
    )


def _flight_home_is_booked(scene: Scene) -> bool:
    said = scene.said
    if said.says("booking_outright") or said.has("round_trip") or len(said.all("date")) > 1:
        return False
    cities = {place.city for place in said.values("place")}
    home = by_leg(said, list(scene.situation.bookings)) if said.has("leg", "back") else []
    fitting = any(
        cities <= {flight.origin, flight.city} and _around(scene, day_of(flight.start))
        for flight in home
    )
    return fitting and flown_out_on(scene) is None


def _around(scene: Scene, booked: date) -> bool:
    days = (day.resolve(scene.today, near=booked) for day in scene.said.values("date"))
    return all(day and abs(day - booked) <= _SAME_TRIP for day in days)


def _nothing_to_change(scene: Scene) -> bool:
    if len(scene.products) != 1 or any(
        scene.said.follows("owned", m) for m in scene.said.all("product")
    ):
        return False
    return not any(booking.kind in scene.products for booking in scene.situation.bookings)


def _moves_what_is_booked(scene: Scene) -> bool:
    """ "Stay until the 11th" and 提前一天入住 make sense only of a stay that exists."""
    said = scene.said
    if said.has("act", "book") or any(said.follows("indefinite", m) for m in said.all("product")):
        return False
    if not kind_of(scene.intent) and scene.intent != "refine":
        return False
    kinds, cities = {*scene.products, *said.values("hint")}, {p.city for p in said.values("place")}
    held = any(b.kind in kinds and cities <= {b.city, b.origin} for b in scene.situation.bookings)
    if said.has("pick", "this") and (focus := scene.booking(scene.situation.focus.booking)):
        kinds, held = kinds | {focus.kind}, held or not scene.products
    days, move = said.all("date") or said.all("time"), move_of(said)
    only_an_end = len(days) == 1 and said.follows("end", days[0]) and "flight" not in kinds
    return held and bool(move.shift or move.stretch or only_an_end)
