"""Details that a request takes from another in its message, or from the one it clarifies."""

from tripdesk_agent.commands import Clarify, Command, Slots, StartFlow
from tripdesk_agent.understanding.meaning.routes import marked_ends
from tripdesk_agent.understanding.meaning.scene import Scene

_ROLES = {
    "book_flight": {
        "origin": "origin",
        "city": "destination",
        "start": "date",
        "end": "return_date",
        "party": "passengers",
    },
    "book_hotel": {"city": "city", "start": "start", "end": "end", "party": "guests"},
    "book_car": {"city": "city", "start": "start", "end": "end"},
    "book_excursion": {"city": "city", "party": "people"},
    "plan_trip": {"city": "city", "start": "start_date", "party": "party"},
}


def share_details(commands: list[Command], whole: Scene) -> list[Command]:
    """In "a flight and a hotel in Rome on Friday", both are for Rome and for Friday."""
    common: Slots = {}
    origin = marked_ends(whole.said, whole.said.all("place")).get("origin")
    flights = [c for c in commands[:-1] if isinstance(c, StartFlow) and c.flow == "book_flight"]
    if origin and any("origin" not in flight.slots for flight in flights):
        # "…and a car there, leaving from Basel" is the flight's origin, and no place to rent in.
        common["origin"] = origin.value.code or origin.value.city
        commands = [_not_in(command, origin.value.city) for command in commands]
    for task in (command for command in commands if isinstance(command, StartFlow)):
        for role, slot in _ROLES.get(task.flow, {}).items():
            if slot in task.slots:
                common.setdefault(role, task.slots[slot])
    return [_with(c, common) if isinstance(c, StartFlow) else c for c in commands]


def with_what_was_said(commands: list[Command], scene: Scene) -> list[Command]:
    """After "Rome" and "a flight or a hotel?", "a hotel, on Friday" is still in Rome."""
    offered = {r.flow: r.slots for r in scene.situation.readings if isinstance(r, StartFlow)}

    def kept(task: StartFlow) -> StartFlow:
        earlier = offered.get(task.flow, {}) if task.flow in _ROLES else {}
        return StartFlow(flow=task.flow, slots=earlier | task.slots)

    def merged(command: Command) -> Command:
        if isinstance(command, Clarify):
            readings = [kept(r) if isinstance(r, StartFlow) else r for r in command.readings]
            return Clarify(readings=readings)
        return kept(command) if isinstance(command, StartFlow) else command

    return list(map(merged, commands))


def _not_in(command: Command, city: str) -> Command:
    if not isinstance(command, StartFlow) or command.slots.get("city") != city:
        return command
    return StartFlow(
        flow=command.flow, slots={s: v for s, v in command.slots.items() if s != "city"}
    )


def _with(task: StartFlow, common: Slots) -> StartFlow:
    roles, slots = _ROLES.get(task.flow, {}), task.slots
    if slots.get(roles.get("city", ""), common.get("city")) != common.get("city"):
        return task
    shared = {slot: common[role] for role, slot in roles.items() if role in common}
    if slots.keys() & {"nights", "days", "start"}:
        shared.pop("end", None)
    if not slots.get("round_trip"):
        shared.pop("return_date", None)
    return StartFlow(flow=task.flow, slots=shared | slots)
