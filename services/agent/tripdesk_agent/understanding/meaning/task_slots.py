"""What a clause adds to a task that is under way."""

from pydantic import JsonValue

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning import altering, personal, requests
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.neighbours import borrowed
from tripdesk_agent.understanding.meaning.scene import Scene, action_of, kind_of
from tripdesk_agent.understanding.meaning.typed_slots import by_type
from tripdesk_agent.understanding.meaning.wishes import wishes


def slots_for(scene: Scene, flow: str) -> Slots:
    specs = scene.specs(flow)
    slots = _for_our_flow(scene, flow)
    if slots is None:
        slots = by_type(scene, specs)
    elif not slots and scene.awaiting in specs:
        slots = by_type(scene, {scene.awaiting: specs[scene.awaiting]})
    field = scene.said.last("field")
    if field and not slots and not (scene.said.leftover or scene.said.says("particulars")):
        # "Change the date" clears it, so that the flow asks or shows other days.
        named = ("date", "start", "end", "shift_days") if field == "date" else (field,)
        slots = dict.fromkeys(named)
    return {slot: value for slot, value in slots.items() if slot in specs}


def _for_our_flow(scene: Scene, flow: str) -> Slots | None:
    said, action, kind = scene.said, action_of(flow), kind_of(flow)
    if action == "book" and kind:
        slots, rest = borrowed(scene, kind)
        return slots | wishes(scene.about(rest), kind)
    if action and flow.endswith("_trip"):
        slots = altering.trip(scene, moving=action == "change")
        if not said.all("place", "reference"):
            slots.pop("booking", None)
        return slots
    if action == "change" and kind:
        return _for_a_change(scene, kind)
    if action:
        return _other_booking(scene, kind, changing=action == "change")
    if flow == "plan_trip":
        return requests.plan(scene)
    if flow == "open_case":
        details = personal.case_details(scene)
        return {slot: value for slot, value in details.items() if slot != "category"}
    return None


def _for_a_change(scene: Scene, kind: str) -> Slots:
    said, other = scene.said, dict[str, JsonValue]()
    pointed = any(said.precedes("single", place) for place in said.all("place"))
    if pointed or said.all("product", "reference") or said.has("pick", "other"):
        other = _other_booking(scene, kind, changing=True)
        scene = scene.about(meant(scene, kind, changing=True).rest)
    booking = scene.booking(other.get("booking") or scene.held.get("booking"))
    return wishes(scene, kind, changing=True, of=booking) | other


def _other_booking(scene: Scene, kind: str | None, *, changing: bool) -> Slots:
    """ "No, the Rome one" and "the other one"."""
    held = scene.held.get("booking")
    if scene.said.has("pick", "other"):
        others: list[JsonValue] = [
            b.id for b in scene.situation.bookings if b.id != held and kind in (None, b.kind)
        ]
        return {"booking": others[0]} if len(others) == 1 else {"booking": None, "among": others}
    which = meant(scene, kind, changing=changing)
    described = len(which.rest.mentions) < len(scene.said.mentions)
    return {"booking": which.one.id} if which.one and described and which.one.id != held else {}
