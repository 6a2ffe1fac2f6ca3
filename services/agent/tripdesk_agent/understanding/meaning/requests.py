"""A clause taken as a new request: from its intent to commands."""

from datetime import date
from typing import cast, get_args

from pydantic import JsonValue

from tripdesk_agent import commands
from tripdesk_agent.commands import CallTool, Chat, ChatTopic, Command, Slots, StartFlow
from tripdesk_agent.understanding.meaning import filters, personal, routes
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.neighbours import borrowed, flown_out_on, left_out
from tripdesk_agent.understanding.meaning.periods import move_of, period
from tripdesk_agent.understanding.meaning.scene import Scene, day_of, kind_of
from tripdesk_agent.understanding.meaning.typed_slots import by_type
from tripdesk_agent.understanding.meaning.wishes import wishes
from tripdesk_shared.contracts.booking import Booking

_SUBJECTS = {
    "hotel": ("hotel", "酒店"),
    "car": ("car rental", "租车"),
    "excursion": ("excursion", "游览项目"),
}
_PLAIN_TOOLS = ("list_cases", "show_preferences", "show_summary", "clear_summary")


def request(scene: Scene, intent: str) -> Command | None:
    """None for an intent that means nothing without a task or a list to refer to."""
    text = scene.said.typed()
    if kind := (kind_of(intent) if intent.startswith("book_") else None):
        if kind == "flight" and (outbound := flown_out_on(scene)):
            return start(scene, intent, way_back(scene, outbound))
        slots, rest = borrowed(scene, kind)
        return start(scene, intent, slots | wishes(scene.about(rest), kind))
    if intent in get_args(ChatTopic):
        return Chat(topic=cast(ChatTopic, intent))
    if intent.startswith("case_") and intent not in scene.catalogue.flows:
        details = personal.case_details(scene) | {"category": intent.removeprefix("case_")}
        return start(scene, "open_case", details | ({"what": text} if _tells_more(scene) else {}))
    match intent:
        case "change" | "cancel":
            return _alter(scene, intent)
        case "keep":
            return Chat(topic="acknowledge")
        case "preview_cost":
            return _preview(scene)
        case "list_bookings":
            return _list_bookings(scene)
        case "flight_status":
            return _flight_status(scene)
        case "knowledge":
            return commands.AnswerFromKnowledge(question=_with_its_subject(scene))
        case "ask_for_person":
            return commands.AskForPerson()
        case "out_of_scope":
            return commands.CannotHandle(reason="out_of_scope")
        case "set_preferences" | "forget_preferences":
            return _preferences(scene, intent)
        case "plan_trip":
            return start(scene, intent, plan(scene) | {"notes": text})
        case "revise_plan" | "book_stop":
            slot = "instruction" if intent == "revise_plan" else "stop"
            return start(scene, intent, {slot: text}) if scene.situation.focus.itinerary else None
    if intent in _PLAIN_TOOLS:
        return CallTool(name=intent)
    if intent in scene.catalogue.flows:
        return start(scene, intent, by_type(scene, scene.specs(intent)))
    return None


def _with_its_subject(scene: Scene) -> str:
    """While choosing a hotel, "is there a fee to cancel?" is not about flights."""
    said, situation = scene.said, scene.situation
    booking = scene.booking(situation.focus.booking)
    kind = kind_of(situation.flow) or (booking.kind if booking else None)
    on_terms = said.has("act", "change", "cancel") or said.has("refundable")
    named = said.all("product", "fare", "cabin") or said.has("hint", "flight", "ticket")
    if kind not in _SUBJECTS or named or not on_terms or situation.focus.question:
        return said.typed()
    return f"{said.typed()} ({_SUBJECTS[kind][situation.language == 'zh']})"


def start(scene: Scene, flow: str, slots: Slots) -> Command:
    if flow not in scene.catalogue.flows:
        return commands.CannotHandle(reason="out_of_scope")
    specs = scene.specs(flow)
    return StartFlow(
        flow=flow, slots={n: v for n, v in slots.items() if n in specs and v is not None}
    )


def way_back(scene: Scene, outbound: Booking) -> Slots:
    """The same travellers the other way, on a day near the outward flight's."""
    said = scene.said.without(m for m in scene.said.all("place") if m.value.city == outbound.city)
    slots: Slots = {"origin": outbound.city, "destination": outbound.origin}
    if outbound.quantity > 1:
        slots["passengers"] = outbound.quantity
    slots |= wishes(scene.about(said), "flight", of=outbound)
    if days := said.all("date"):
        after = days[0].value.resolve(scene.today, after=day_of(outbound.start))
        slots |= {"date": after.isoformat()} if after else {}
    return slots


def plan(scene: Scene) -> Slots:
    said = scene.said
    slots = routes.city(scene) | period(scene, "start_date", "end")
    first, last = slots.get("start_date"), slots.pop("end", None)
    nights = said.last("nights")
    days = said.last("days") or (nights and nights + 1) or filters.counted(scene, "days", None)
    if isinstance(first, str) and isinstance(last, str):
        days = days or (date.fromisoformat(last) - date.fromisoformat(first)).days + 1
    party = filters.head_count(scene, "party")
    return slots | {n: v for n, v in (("days", days), ("party", party)) if v}


def _alter(scene: Scene, action: str) -> Command:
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


def _preview(scene: Scene) -> Command:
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


def _list_bookings(scene: Scene) -> Command:
    said, arguments = scene.said, dict[str, JsonValue]()
    if len(scene.products) == 1:
        arguments["kind"] = scene.products[0]
    kind = "flight" if said.says("flying") and not scene.products else None
    if said.all("reference", "place", "date", "ordinal", "pick") and (
        one := meant(scene, kind).one
    ):
        arguments["booking"] = one.id
    return CallTool(name="list_bookings", arguments=arguments)


def _flight_status(scene: Scene) -> Command:
    if number := scene.said.last("flight_no"):
        return CallTool(
            name="flight_status", arguments={"flight_no": number, **period(scene, "date")}
        )
    one = meant(scene, "flight").one
    return CallTool(name="flight_status", arguments={"booking": one.id} if one else {})


def _preferences(scene: Scene, intent: str) -> Command | None:
    if intent == "set_preferences":
        stated = personal.preferences(scene)
        return commands.SetPreferences(preferences=stated) if stated else None
    named = personal.forgotten(scene)
    return commands.SetPreferences(preferences=named) if named else CallTool(name=intent)


def _tells_more(scene: Scene) -> bool:
    """ "I want to complain" says nothing yet of what happened."""
    return not scene.said.lexicon.cues["anywhere", "bare_case"].fullmatch(scene.said.text)
