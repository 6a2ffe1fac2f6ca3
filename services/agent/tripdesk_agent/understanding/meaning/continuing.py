"""A clause taken as part of what is going on: an answer, a correction or a choice."""

from dataclasses import replace

from tripdesk_agent.commands import (
    AnswerFromKnowledge,
    CallTool,
    CancelFlow,
    ChooseOption,
    SetSlots,
    StartFlow,
)
from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.asking import about_options
from tripdesk_agent.understanding.meaning.belonging import FRAGMENTS, INTERRUPTIONS
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.choosing import adding
from tripdesk_agent.understanding.meaning.dropping import dropping, leaving_out
from tripdesk_agent.understanding.meaning.scene import Outcome, Scene, action_of, kind_of, start
from tripdesk_agent.understanding.meaning.task_slots import slots_for
from tripdesk_agent.understanding.meaning.typed_slots import by_type

_PLANNING = ("plan_trip", "revise_plan")


def continuation(scene: Scene) -> Outcome | None:
    situation = scene.situation
    scene = replace(scene, continuing=situation.flow is not None)
    attempts = (
        _reading,
        _resuming,
        _revising,
        _free_text,
        _more_of_the_case,
        leaving_out,
        dropping,
        _the_whole_trip,
        _another_kind,
        about_options,
        adding,
    )
    for attempt in attempts:
        if outcome := attempt(scene):
            return outcome
    return None


def _reading(scene: Scene) -> Outcome | None:
    """An answer to "did you mean…?"."""
    readings, said = scene.situation.readings, scene.said
    if not readings:
        return None
    if said.says("all_of_them"):
        return Outcome([*readings], 0.9)
    if not said.leftover and (position := options.by_position(said, len(readings))):
        return Outcome([ChooseOption(number=position[0])], 0.97)
    if said.all("place", "date", "people", "adults", "nights") or len(said.leftover) > 2:
        return None
    named = {*scene.products, *said.values("act"), scene.intent}
    scores = [len(named & _names_of(reading)) for reading in readings]
    if max(scores) and scores.count(max(scores)) == 1:
        return Outcome([ChooseOption(number=scores.index(max(scores)) + 1)], 0.9)
    return None


def _names_of(reading: StartFlow | CallTool | AnswerFromKnowledge) -> set[str]:
    if isinstance(reading, AnswerFromKnowledge):
        return {"knowledge"}
    name = reading.flow if isinstance(reading, StartFlow) else reading.name
    return {name, *name.split("_")}


def _resuming(scene: Scene) -> Outcome | None:
    """ "Back to the flights" names a task that was set aside."""
    paused = [flow for flow in scene.situation.paused if kind_of(flow) in scene.products]
    if scene.intent != "resume" or not paused or kind_of(scene.situation.flow) in scene.products:
        return None
    return Outcome([StartFlow(flow=paused[-1])], scene.confidence)


def _revising(scene: Scene) -> Outcome | None:
    """Right after a plan, what asks for nothing else goes to the planner, which reads it itself."""
    situation, said, intent = scene.situation, scene.said, scene.intent
    if not situation.focus.itinerary or situation.awaiting or situation.flow not in _PLANNING:
        return None
    if (
        intent in ("keep", "preview_cost")
        or said.all("reference", "flight_no")
        or (set(scene.products) - {"excursion"} and intent != "revise_plan")
    ):
        return None
    same_city = {place.city for place in said.values("place")} <= {situation.focus.city}
    stray = intent == "out_of_scope" and (said.has("topic", "transport") or scene.confidence < 0.8)
    owned = any(said.follows("owned", mention) for mention in said.all("hint"))
    revises = intent in (*FRAGMENTS, "revise_plan", "change", "cancel") and not owned
    replans = intent == "plan_trip" and not said.has("place")
    if same_city and (revises or replans or stray or scene.confidence < 0.5):
        revision = StartFlow(flow="revise_plan", slots={"instruction": said.typed()})
        return Outcome([revision], max(0.6, scene.share(*FRAGMENTS, "revise_plan", "change")))
    return None


def _free_text(scene: Scene) -> Outcome | None:
    """An account of what happened may well mention cancelling, so only clear requests interrupt."""
    specs, said = scene.specs(scene.situation.flow), scene.said
    spec = specs.get(scene.awaiting or "")
    if not spec or spec.type not in ("text", "list") or spec.choices or spec.pattern:
        return None
    asking = scene.intent in ("knowledge", "preview_cost", "flight_status") and said.says(
        "question"
    )
    ordering = scene.intent.startswith(("book_", "list_", "plan_", "show_")) and said.has("act")
    altering = scene.intent in ("cancel", "change") and said.has("product") and not said.leftover
    short = len(said.leftover) < 6 and not said.has("talk", "skip", "any")
    interrupts = (scene.intent in INTERRUPTIONS and short) or asking or ordering or altering
    if interrupts and scene.confidence > 0.75:
        return None
    slots = by_type(scene, {str(scene.awaiting): spec})
    return Outcome([SetSlots(slots=slots)], 0.9) if slots else None


def _more_of_the_case(scene: Scene) -> Outcome | None:
    """At a case's card, a flight number or a date adds to the account, and starts no search."""
    said, held = scene.said, scene.held.get("what")
    if scene.situation.flow != "open_case" or not scene.situation.approval or not held:
        return None
    details = slots_for(scene, "open_case")
    telling = scene.intent.startswith("case_") or (details and not said.has("act"))
    if not telling or said.says("question") or scene.intent in INTERRUPTIONS:
        return None
    return Outcome([SetSlots(slots=details | {"what": f"{held} / {said.typed()}"})], 0.7, False)


def _the_whole_trip(scene: Scene) -> Outcome | None:
    """At one booking's card, "the whole trip" widens the same change or cancellation."""
    said, flow = scene.said, scene.situation.flow
    action = action_of(flow)
    bare = said.values("product") == ["trip"] and not (said.leftover or said.says("question"))
    if action not in ("change", "cancel") or not kind_of(flow) or scene.idle or not bare:
        return None
    if said.all("date", "days", "place") or set(said.values("act")) - {action}:
        return None
    if scene.intent in ("keep", "drop") or said.says("hypothetical"):
        return None
    slots = {slot: scene.held[slot] for slot in scene.held.keys() & {"booking", "shift_days"}}
    wider = start(scene, "move_trip" if action == "change" else "cancel_trip", slots)
    return Outcome([CancelFlow(), wider], 0.8)


def _another_kind(scene: Scene) -> Outcome | None:
    """ "No, the car", while cancelling or changing, names a booking and is no wish to rent one."""
    said, situation = scene.said, scene.situation
    action = action_of(situation.flow)
    bare = len(scene.products) == 1 and not said.leftover and not said.all("act", "topic")
    bare = bare and scene.intent != "keep"
    if action not in ("change", "cancel") or not bare or scene.idle or scene.awaiting == "booking":
        return None
    if not any(booking.kind in scene.products for booking in situation.bookings):
        return None
    if any(said.follows("indefinite", m) for m in said.all("product")) or said.all(
        "ordinal", "date"
    ):
        return None
    which = meant(scene, scene.products[0], changing=action == "change")
    if which.kind == kind_of(situation.flow):
        same = which.slots if which.one else {"booking": situation.slots.get("booking")}
        return Outcome([SetSlots(slots=same)], 0.8) if action == "cancel" else None
    other = StartFlow(flow=f"{action}_{which.kind}", slots=which.slots)
    return Outcome([other] if said.says("whole") else [CancelFlow(), other], 0.8)
