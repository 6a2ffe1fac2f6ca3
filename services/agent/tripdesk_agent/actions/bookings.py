"""Finding which of the traveller's bookings is meant."""

from tripdesk_agent.actions.searches import focus_on
from tripdesk_agent.flows.registry import Ask, Finish, Outcome, Registry, Task
from tripdesk_shared.contracts.booking import Booking, Kind
from tripdesk_shared.errors import NotFound

MAX_LISTED = 30


def register(registry: Registry) -> None:
    registry.action(pick_booking)


async def pick_booking(task: Task, purpose: str, kind: Kind | None = None) -> Outcome:
    """Fill `booking` and `booked_kind`. Only the traveller's own upcoming bookings can match."""
    turn, named = task.turn, task["booking"]
    own = [booking for booking in turn.bookings if kind in (None, booking.kind)]
    if not own:
        turn.say("bookings.none_to", purpose=purpose, kind=kind)
        return Finish()
    wanted = [named.upper()] if named else task["among"]
    fitting = own if wanted is None else [b for b in own if b.id.upper() in map(str.upper, wanted)]
    if len(fitting) == 1:
        task["booking"], task["booked_kind"] = fitting[0].id, fitting[0].kind
        task["disrupted"] = fitting[0].disrupted
        focus_on(turn, fitting[0])
        return None
    if not fitting:
        task["booking"] = task["among"] = None
    return Ask(
        "booking",
        turn.render("bookings.which", purpose=purpose),
        (fitting or own)[:MAX_LISTED],
        heading=turn.render("bookings.heading" if fitting else "bookings.no_match", kind=kind),
    )


def booking_of(task: Task) -> Booking | None:
    """The booking that the task is about, if it is about one."""
    if task["booking"] is None:
        return None
    for booking in task.turn.bookings:
        if booking.id == task["booking"]:
            return booking
    raise NotFound(task.turn.render("bookings.gone"))
