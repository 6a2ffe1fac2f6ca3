"""A clause taken as part of what is going on: an answer, a correction or a choice."""

from dataclasses import dataclass, replace

from tripdesk_agent.commands import (
    AnswerFromKnowledge,
    CallTool,
    CancelFlow,
    ChooseOption,
    Command,
    SetSlots,
    Slots,
    StartFlow,
)
from tripdesk_agent.situation import Focus
from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.belonging import INTERRUPTIONS, belonging
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.neighbours import left_out
from tripdesk_agent.understanding.meaning.scene import Scene, action_of, kind_of
from tripdesk_agent.understanding.meaning.task_slots import slots_for
from tripdesk_agent.understanding.meaning.typed_slots import by_type
from tripdesk_shared.contracts.booking import Booking

_POINTING = ("name", "interest", "room", "sort", "flight_no")
"""Beside a choice these only point at it. Set as slots, they would list other offers."""


@dataclass(frozen=True)
class Outcome:
    commands: list[Command]
    confidence: float
    explained: bool = True
    """Whether every word of the clause went into the commands."""


def continuation(scene: Scene) -> Outcome | None:
    situation = scene.situation
    scene = replace(scene, continuing=situation.flow is not None)
    for attempt in (_reading, _free_text, _leaving_out, _dropping, _about_options, _adding):
        if outcome := attempt(scene):
            return outcome
    return None


def _reading(scene: Scene) -> Outcome | None:
    """An answer to "did you mean…?"."""
    readings, said = scene.situation.readings, scene.said
    if not readings:
        return None
    if not said.leftover and (position := options.by_position(said, len(readings))):
        return Outcome([ChooseOption(number=position[0])], 0.97)
    if said.all("place", "date") or len(said.leftover) > 2:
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
    if not named:
        return None
    task, under_way = named[0], situation.awaiting or situation.approval or situation.paused
    if scene.intent == "keep":
        spoken = set(said.values("act")) & {"book", "change", "cancel"}
        drops = under_way and (not spoken or action_of(task) in spoken)
    elif scene.intent == "cancel":
        owned = any(said.follows("owned", m) for m in said.all("product", "hint"))
        particular = owned or said.all("reference", "place", "date", "ordinal")
        refund = action_of(task) == "cancel" or (action_of(task) == "change" and scene.products)
        booked = any(booking.kind in scene.products for booking in situation.bookings)
        drops = under_way and not (particular or refund or (booked and not situation.approval))
    else:
        drops = scene.intent == "drop"
    command = CancelFlow(flow=None if task == situation.flow else task)
    return Outcome([command], scene.share("drop", "keep", scene.intent)) if drops else None


def _about_options(scene: Scene) -> Outcome | None:
    situation, said = scene.situation, scene.said
    asks = said.says("about_it") and not said.has("topic") and not said.has("act", "book")
    if not situation.options or not (scene.intent in ("describe_option", "compare") or asks):
        return None
    chosen = options.pick(scene) or options.superlative(scene)
    numbers: list[int] = [m.value for m in said.all("ordinal", "number") if m.value > 0][:3]
    if len(numbers) < 2 or said.says("first_few"):
        shown = range(1, min(len(situation.options), 3) + 1)
        numbers = [chosen[0]] if chosen and not said.says("first_few") else []
        numbers = numbers or list(shown if scene.intent == "compare" else ())
    arguments: list[Slots] = [{"number": number} for number in numbers] or [{}]
    calls: list[Command] = [CallTool(name="describe_option", arguments=a) for a in arguments]
    return Outcome(calls, scene.confidence, scene.intent != "compare" and not said.leftover)


def _adding(scene: Scene) -> Outcome | None:
    situation, said = scene.situation, scene.said
    confidence = belonging(scene)
    if confidence is None:
        return None
    of_bookings = any(isinstance(option, Booking) for option in situation.options)
    if of_bookings and situation.awaiting == "booking":
        return _booking_answer(scene, confidence)
    chosen = options.pick(scene) if not of_bookings or scene.intent == "choose" else None
    rest = scene.about(said.without(chosen[1])) if chosen else scene
    slots = slots_for(rest, situation.flow) if situation.flow else {}
    if chosen:
        slots = {slot: value for slot, value in slots.items() if slot not in _POINTING}
    return _outcome(slots, chosen and chosen[0], confidence, said.leftover)


def _booking_answer(scene: Scene, confidence: float) -> Outcome | None:
    shown = tuple(option for option in scene.situation.options if isinstance(option, Booking))
    among = replace(scene.situation, bookings=shown, focus=Focus())
    which = meant(replace(scene, situation=among), changing=scene.said.has("act", "change"))
    chosen = options.by_position(scene.said, len(shown))
    if not chosen and which.one and len(shown) > 1:
        chosen = shown.index(which.one) + 1, []
    chosen = chosen or options.pick(scene)
    rest = scene.about(which.rest.without(chosen[1] if chosen else ()))
    slots = slots_for(rest, str(scene.situation.flow))
    slots.pop("booking", None)
    if not chosen and which.bookings is not None:
        slots |= meant(scene, kind_of(scene.situation.flow)).slots
    return _outcome(slots, chosen and chosen[0], confidence, scene.said.leftover)


def _outcome(
    slots: Slots, number: int | None, confidence: float, leftover: list[str]
) -> Outcome | None:
    commands: list[Command] = [SetSlots(slots=slots)] if slots else []
    commands += [] if number is None else [ChooseOption(number=number)]
    return Outcome(commands, confidence, not leftover or not slots) if commands else None
