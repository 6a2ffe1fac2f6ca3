"""A request to change or cancel a booking, several of them, or a whole trip."""

from tripdesk_agent.commands import Command, Slots
from tripdesk_agent.understanding.meaning import routes
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.neighbours import left_out
from tripdesk_agent.understanding.meaning.periods import move_of, period
from tripdesk_agent.understanding.meaning.scene import Scene, start
from tripdesk_agent.understanding.meaning.wishes import wishes
from tripdesk_shared.contracts.booking import Booking


def alteration(scene: Scene, action: str) -> Command:
    kept, said = left_out(scene)
    scene = scene.about(said)
    extra: Slots = {"leave_out": kept} if kept else {}
    everything = said.has("product", "trip") or (said.says("all_parts") and not scene.products)
    if everything and not _only_one_part(scene):
        slots = trip(scene, moving=action == "change")
        return start(scene, "move_trip" if action == "change" else "cancel_trip", slots | extra)
    which = meant(scene, changing=action == "change")
    slots = which.slots | extra
    if action == "change" and which.kind:
        slots |= wishes(scene.about(which.rest), which.kind, changing=True, of=which.one)
    elif action == "change":
        slots |= period(scene.about(which.rest), "date") | {
            "shift_days": move_of(said).shift or None
        }
    return start(scene, f"{action}_{which.kind or 'booking'}", slots)


def cancellations(scene: Scene) -> list[Command]:
    """ "Cancel both my flights" is a task for each, so that each gets its own card."""
    said = scene.said
    listed = [option for option in scene.situation.options if isinstance(option, Booking)]
    numbers = [
        m.value for m in said.all("ordinal", "number") if m.value in range(1, len(listed) + 1)
    ]
    if len(numbers) > 1:
        chosen = [listed[number - 1] for number in dict.fromkeys(numbers)]
        return [start(scene, f"cancel_{b.kind}", {"booking": b.id}) for b in chosen]
    if not said.says("every") or len(scene.products) != 1 or said.has("product", "trip"):
        return []
    cities = {place.city for place in said.values("place")}
    return [
        start(scene, f"cancel_{booking.kind}", {"booking": booking.id})
        for booking in scene.situation.bookings
        if booking.kind in scene.products
        and (not cities or cities & {booking.city, booking.origin})
    ]


def _only_one_part(scene: Scene) -> bool:
    """ "The hotel for my Paris trip" is a hotel; "the trip, flights and hotel" is a trip."""
    return len(scene.products) == 1 and not scene.said.says("including")


def trip(scene: Scene, *, moving: bool) -> Slots:
    said = scene.said
    which = meant(scene.about(said.without(said.all("product"))), changing=moving)
    slots = routes.city(scene) or ({"booking": which.one.id} if which.one else {})
    if not slots and which.bookings and len({b.city for b in which.bookings}) <= 2:
        slots = {"booking": which.bookings[0].id}
    if moving:
        first = which.bookings[0] if which.bookings else scene.booking(scene.held.get("booking"))
        moves = wishes(scene.about(which.rest), "excursion", changing=True, of=first)
        slots |= {slot: moves[slot] for slot in moves.keys() & {"date", "shift_days"}}
        held, days = scene.held.get("shift_days"), move_of(said).length
        days = days or (abs(move_of(said).shift) if said.has("talk", "instead") else 0)
        if days and isinstance(held, int) and "date" not in slots:
            slots["shift_days"] = days if held > 0 else -days  # "Make it three days."
    return slots
