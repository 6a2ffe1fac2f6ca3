"""What the traveller wants of a flight, a hotel, a car or an excursion, as slots."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning import filters, hours, routes
from tripdesk_agent.understanding.meaning.periods import Span, move_of, moved, period, shown_period
from tripdesk_agent.understanding.meaning.scene import Scene, day_of
from tripdesk_shared.contracts.booking import Booking


def wishes(scene: Scene, kind: str, *, changing: bool = False, of: Booking | None = None) -> Slots:
    """When `changing`, moves are relative to the booking, which may not be known yet."""
    booked: Span = (day_of(of.start), day_of(of.end)) if of else (None, None)
    scene = replace(scene, changed=of)
    slots = _KINDS[kind](scene, booked) | filters.price_and_order(scene)
    slots |= filters.words(scene, "refundable")
    slots |= _moves(scene, kind, slots, changing)
    if not slots and scene.continuing and scene.said.has("number") and len(scene.said.leftover) < 2:
        slots = _bare_number(scene, kind)
    for day in scene.said.all("date")[:1]:
        if day.value.resolve(scene.today) is None:
            # Passed on as typed, so that the reply says that there is no 30 February.
            slots["start" if kind in _LENGTHS else "date"] = scene.said.typed(day)
    return slots


def _flight(scene: Scene, booked: Span) -> Slots:
    said = scene.said
    # "Back on the 9th" is the return of a trip being booked, but the day of a flight home.
    outward = bool(scene.held.get("date") or len(said.all("date")) > 1 or scene.awaiting)
    two_way = (outward or said.has("round_trip", "true")) and not booked[0]
    slots = routes.route(scene) | period(scene, "date", "return_date" if two_way else None, booked)
    slots |= filters.cabin(scene) | filters.words(scene, "fare", "direct", "round_trip")
    slots |= hours.departures(scene, two_way)
    if said.says("no_return") and scene.continuing:
        slots["round_trip"] = False
    if slots.get("round_trip") is False:
        slots.pop("return_date", None)
        slots |= {"return_date": None} if "return_date" in scene.held else {}
    elif scene.continuing and said.has("leg", "back") and not booked[0]:
        slots |= {} if "return_date" in slots | scene.held else {"round_trip": True}
    if number := said.last("flight_no"):
        slots["flight_no"] = number
    if names := filters.travellers(said):
        slots["travellers"] = names
    return slots | _given(passengers=filters.head_count(scene, "passengers"))


def _hotel(scene: Scene, booked: Span) -> Slots:
    said, guests = scene.said, filters.head_count(scene, "guests")
    rooms = filters.counted(scene, "rooms", said.last("rooms"), "rooms")
    if said.says("one_each") and rooms in (None, 1):
        held = scene.held.get("guests")
        rooms = guests or (held if isinstance(held, int) else 2)
    return {
        **routes.city(scene),
        **period(scene, "start", "end", booked),
        **filters.tier(scene),
        **filters.words(scene, "room"),
        **_given(rooms=rooms, guests=guests, name=filters.hotel_name(said)),
    }


def _car(scene: Scene, booked: Span) -> Slots:
    return {
        **routes.city(scene),
        **period(scene, "start", "end", booked),
        **filters.car_class(scene),
        **hours.rental_times(scene),
        **_given(cars=scene.said.last("cars")),
    }


def _excursion(scene: Scene, booked: Span) -> Slots:
    said = scene.said
    interests = [*map(said.typed, said.all("landmark")), *said.values("interest")]
    return {
        **routes.city(scene),
        **period(scene, "date", None, booked),
        **filters.words(scene, "time_of_day"),
        **_given(people=filters.head_count(scene, "people"), interest=next(iter(interests), None)),
    }


_KINDS: dict[str, Callable[[Scene, Span], Slots]] = {
    "flight": _flight,
    "hotel": _hotel,
    "car": _car,
    "excursion": _excursion,
}
_LENGTHS = {"hotel": "nights", "car": "days"}
_COUNTS = {"flight": "passengers", "hotel": "rooms", "car": "days", "excursion": "people"}


def _moves(scene: Scene, kind: str, stated: Slots, changing: bool) -> Slots:
    move, length = move_of(scene.said), _LENGTHS.get(kind)
    first = "start" if length else "date"
    # "Two more days there" moves the flight home.
    longer = move.stretch * (kind == "flight" and changing)
    next_day = int(changing and scene.said.last("plan_day") == 2)  # 改到第二天.
    shift = (
        move.shift or longer or next_day or (0 if first in stated else _weeks_on(scene, changing))
    )
    slots: Slots = {}
    if shift and first not in stated:
        homeward = scene.said.has("leg", "back") or scene.awaiting == "return_offer"
        back = kind == "flight" and homeward and "return_date" in scene.held
        dates = ("return_date",) if back else (first, "end")
        slots = moved(scene, dates, shift) or _relative(scene, "shift_days", shift, changing)
        if not slots and (shown := shown_period(scene)):
            slots = {first: (shown[0] + timedelta(shift)).isoformat()}
    if length is None:
        day = stated.get("date") or scene.held.get("date")
        returning = stated.get("round_trip") or scene.awaiting == "return_date"
        stay = move.length or (move.shift if scene.awaiting == "return_date" else 0)
        if kind == "flight" and stay and returning and isinstance(day, str):
            return {"return_date": (date.fromisoformat(day) + timedelta(stay)).isoformat()}
        return slots
    count = move.length or filters.counted(scene, length, None)
    if count and not ("start" in stated and "end" in stated):
        slots[length] = count
    elif move.stretch and scene.said.says("at_the_start"):
        slots |= moved(scene, (first,), -move.stretch)
    elif move.stretch and "end" not in stated:
        slots |= _stretched(scene, length, move.stretch, changing)
    return slots


def _stretched(scene: Scene, length: str, days: int, changing: bool) -> Slots:
    if isinstance(held := scene.held.get(length), int):
        return {length: held + days}
    if slots := moved(scene, ("end",), days) or _relative(scene, "extend_days", days, changing):
        return slots
    shown = shown_period(scene)
    return {length: (shown[1] - shown[0]).days + days if shown else abs(days)}


def _relative(scene: Scene, slot: str, days: int, changing: bool) -> Slots:
    held = scene.held.get(slot)
    return {slot: days + (held if isinstance(held, int) else 0)} if changing else {}


def _weeks_on(scene: Scene, changing: bool) -> int:
    """ "Move it to next week" keeps the weekday."""
    for day in scene.said.values("date"):
        if not (day.vague and day.weeks_ahead):
            continue
        shown, monday = shown_period(scene), day.resolve(scene.today)
        if shown and monday and not changing:
            return int((monday - shown[0]).days + shown[0].weekday()) or 7
        return int(7 * day.weeks_ahead) * changing
    return 0


def _bare_number(scene: Scene, kind: str) -> Slots:
    """ "Make it three" changes the count that was last stated, or the kind's usual one."""
    counts = [slot for slot in scene.held if slot in ("nights", "guests", *_COUNTS.values())]
    number = scene.said.last("number")
    if number != int(number):
        return {}
    if number > 50:
        return {"max_price": number}
    return {counts[-1] if counts else _COUNTS[kind]: number}


def _given(**values: str | int | None) -> Slots:
    return {slot: value for slot, value in values.items() if value is not None}
