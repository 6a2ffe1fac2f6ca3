"""A clause taken as part of what is going on: an answer, a correction or a choice."""

from dataclasses import replace

from tripdesk_agent.commands import (
    AnswerFromKnowledge,
    CallTool,
    CancelFlow,
    Chat,
    ChooseOption,
    SetSlots,
    StartFlow,
)
from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.asking import about_options
from tripdesk_agent.understanding.meaning.belonging import FRAGMENTS, INTERRUPTIONS
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.choosing import adding
from tripdesk_agent.understanding.meaning.neighbours import left_out
from tripdesk_agent.understanding.meaning.scene import Outcome, Scene, action_of, kind_of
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
        _leaving_out,
        _dropping,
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


def _leaving_out(scene: Scene) -> Outcome | None:
    flow = scene.situation.flow
    kept, rest = left_out(scene)
    if not kept or "leave_out" not in scene.specs(flow) or rest.has("product", "trip"):
        return None
    kinds = {booking.kind for booking in scene.situation.bookings if booking.id in kept}
    if kinds == {kind_of(flow)} and not scene.said.has("leg"):
        return None  # "Keep the flight", at that flight's card, takes the request back.
    held = scene.held.get("leave_out")
    everything = list(dict.fromkeys([*(held if isinstance(held, list) else []), *kept]))
    slots = slots_for(scene.about(rest.without(rest.all("product"))), str(flow))
    return Outcome([SetSlots(slots=slots | {"leave_out": everything})], 0.9, not rest.leftover)


def _dropping(scene: Scene) -> Outcome | None:
    """ "Cancel that" in the middle of a search drops the search, and no booking."""
    situation, said = scene.situation, scene.said
    tasks = [flow for flow in (situation.flow, *reversed(situation.paused)) if flow]
    named = [flow for flow in tasks if kind_of(flow) in scene.products or not scene.products]
    named = named or [flow for flow in tasks[:1] if not kind_of(flow)]
    if not named or any(mention.kind != "product" for mention in said.rejected):
        return None
    products = said.all("product")
    unwanted = products and all(said.follows("lacking", mention) for mention in products)
    if (
        unwanted
        and action_of(named[0]) == "book"
        and not (said.leftover or said.all("place", "date"))
    ):
        flow = None if named[0] == situation.flow else named[0]
        return Outcome([CancelFlow(flow=flow)], 0.8)  # "Actually no car."
    if (said.says("giving_up") or scene.intent == "keep") and _corrects(scene):
        return None  # 算了，改成4号吧 gives up the old date only.
    if said.says("no_return") and situation.flow == "book_flight":
        return Outcome([SetSlots(slots={"round_trip": False})], 0.8, False)
    if situation.awaiting and said.says("at_a_loss"):
        return Outcome([Chat(topic="explain")], 0.6)
    if scene.intent != "drop" and said.says("question") and not said.says("requesting"):
        return None  # "Can I cancel it later?"
    if said.says("giving_up") and said.says("taking") and said.has("pick"):
        return None  # 算了，就刚才那个.
    if action_of(situation.flow) == "change" and said.says("the_original") and not _corrects(scene):
        return None if said.says("question") else Outcome([CancelFlow()], 0.7, False)
    task, under_way = named[0], situation.awaiting or situation.approval or situation.paused
    if scene.intent == "keep":
        spoken = set(said.values("act")) & {"book", "change", "cancel"}
        drops = under_way and (not spoken or action_of(task) in spoken)
    elif scene.intent == "cancel":
        owned = any(said.follows("owned", m) for m in said.all("product", "hint"))
        particular = owned or said.all("reference", "place", "date", "ordinal")
        refund = action_of(task) == "cancel" or (
            action_of(task) == "change" and (scene.products or said.says("refunding"))
        )
        booked = any(booking.kind in scene.products for booking in situation.bookings)
        drops = under_way and not (particular or refund or (booked and not situation.approval))
    else:
        refused = scene.intent == "more_options" and situation.awaiting == "booking"
        gone = scene.intent == "out_of_scope" and under_way and said.has("act", "cancel")
        drops = scene.intent == "drop" or refused or (gone and action_of(task) == "book")
    command = CancelFlow(flow=None if task == situation.flow else task)
    return Outcome([command], scene.share("drop", "keep", scene.intent)) if drops else None


def _corrects(scene: Scene) -> bool:
    values = scene.said.all(
        "date", "place", "ordinal", "people", "rooms", "nights", "cabin", "sort"
    )
    return bool(values) and len(scene.said.leftover) < 4 and not scene.products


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
    which = meant(scene, changing=action == "change")
    if which.kind == kind_of(situation.flow):
        same = which.slots if which.one else {"booking": situation.slots.get("booking")}
        return Outcome([SetSlots(slots=same)], 0.8) if action == "cancel" else None
    other = StartFlow(flow=f"{action}_{which.kind}", slots=which.slots)
    return Outcome([other] if said.says("whole") else [CancelFlow(), other], 0.8)
