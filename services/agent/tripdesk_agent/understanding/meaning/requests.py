"""A clause taken as a new request: from its intent to commands."""

from datetime import date
from typing import cast, get_args

from tripdesk_agent import commands
from tripdesk_agent.commands import CallTool, Chat, ChatTopic, Command, Slots
from tripdesk_agent.understanding.meaning import filters, inquiries, personal, routes
from tripdesk_agent.understanding.meaning.altering import alteration
from tripdesk_agent.understanding.meaning.neighbours import borrowed, flown_out_on
from tripdesk_agent.understanding.meaning.periods import period
from tripdesk_agent.understanding.meaning.scene import Scene, day_of, kind_of, start
from tripdesk_agent.understanding.meaning.typed_slots import by_type
from tripdesk_agent.understanding.meaning.wishes import wishes
from tripdesk_shared.contracts.booking import Booking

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
            return alteration(scene, intent)
        case "keep":
            return Chat(topic="acknowledge")
        case "preview_cost":
            return inquiries.preview(scene)
        case "list_bookings":
            return inquiries.list_bookings(scene)
        case "flight_status":
            return inquiries.flight_status(scene)
        case "knowledge":
            return commands.AnswerFromKnowledge(question=inquiries.with_its_subject(scene))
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


def way_back(scene: Scene, outbound: Booking) -> Slots:
    """The same travellers the other way, on a day near the outward flight's."""
    there = [m for m in scene.said.all("place") if m.value.city == outbound.city]
    said = scene.said.without(there + scene.said.all("round_trip"))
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


def _preferences(scene: Scene, intent: str) -> Command | None:
    if intent == "set_preferences":
        stated = personal.preferences(scene)
        return commands.SetPreferences(preferences=stated) if stated else None
    named = personal.forgotten(scene)
    return commands.SetPreferences(preferences=named) if named else CallTool(name=intent)


def _tells_more(scene: Scene) -> bool:
    """ "I want to complain" says nothing yet of what happened."""
    return not scene.said.lexicon.cues["anywhere", "bare_case"].fullmatch(scene.said.text)
