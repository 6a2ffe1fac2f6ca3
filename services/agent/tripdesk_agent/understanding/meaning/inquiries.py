"""A question about what is booked, what a change would cost, or the rules."""

from pydantic import JsonValue

from tripdesk_agent.commands import CallTool, Command, Slots
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.periods import period
from tripdesk_agent.understanding.meaning.scene import Scene, kind_of

_SUBJECTS = {
    "hotel": ("hotel", "酒店"),
    "car": ("car rental", "租车"),
    "excursion": ("excursion", "游览项目"),
}


def preview(scene: Scene) -> Command:
    acts = [act for act in scene.said.values("act") if act in ("change", "cancel")]
    active = (scene.situation.flow or "").partition("_")[0]
    moving = active in ("change", "move") or scene.said.all("shift", "stretch", "cabin", "grade")
    action = acts[0] if acts else "change" if moving else "cancel"
    which = meant(scene, changing=action == "change")
    if scene.said.has("product", "trip"):
        cities = {place.city for place in scene.said.values("place")}
        trip = [b for b in scene.situation.bookings if not cities or cities & {b.city, b.origin}]
        return CallTool(
            name="preview_cost", arguments={"action": action, "among": [b.id for b in trip]}
        )
    slots = which.slots or {n: v for n, v in scene.situation.slots.items() if n == "booking"}
    kind: Slots = {"kind": which.kind} if which.kind else {}
    return CallTool(name="preview_cost", arguments={"action": action, **kind, **slots})


def list_bookings(scene: Scene) -> Command:
    said, arguments = scene.said, dict[str, JsonValue]()
    if len(scene.products) == 1:
        arguments["kind"] = scene.products[0]
    kind = "flight" if said.says("flying") and not scene.products else None
    if said.all("reference", "place", "date", "ordinal", "pick") and (
        one := meant(scene, kind).one
    ):
        arguments["booking"] = one.id
    return CallTool(name="list_bookings", arguments=arguments)


def flight_status(scene: Scene) -> Command:
    if number := scene.said.last("flight_no"):
        return CallTool(
            name="flight_status", arguments={"flight_no": number, **period(scene, "date")}
        )
    one = meant(scene, "flight").one
    return CallTool(name="flight_status", arguments={"booking": one.id} if one else {})


def with_its_subject(scene: Scene) -> str:
    """While choosing a hotel, "is there a fee to cancel?" is not about flights."""
    said, situation = scene.said, scene.situation
    booking = scene.booking(situation.focus.booking)
    kind = kind_of(situation.flow) or (booking.kind if booking else None)
    on_terms = said.has("act", "change", "cancel") or said.has("refundable")
    named = said.all("product", "fare", "cabin") or said.has("hint", "flight", "ticket")
    if kind not in _SUBJECTS or named or not on_terms or situation.focus.question:
        return said.typed()
    return f"{said.typed()} ({_SUBJECTS[kind][situation.language == 'zh']})"
