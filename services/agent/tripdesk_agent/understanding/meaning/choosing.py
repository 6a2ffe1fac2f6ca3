"""A clause that picks from the list shown, asks about it, or narrows the search behind it."""

from dataclasses import replace

from tripdesk_agent.commands import (
    CallTool,
    ChooseOption,
    Command,
    SetSlots,
    Slots,
)
from tripdesk_agent.situation import Focus
from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.belonging import belonging
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.scene import Outcome, Scene, kind_of
from tripdesk_agent.understanding.meaning.task_slots import slots_for
from tripdesk_shared.contracts.booking import Booking

_CHOOSING = ("choose", "describe_option")
_COUNTS = {"passengers", "guests", "rooms", "people", "travellers"}
_POINTING = ("name", "interest", "room", "sort", "flight_no")
"""Beside a choice these only point at it. Set as slots, they would list other offers."""


def about_options(scene: Scene) -> Outcome | None:
    situation, said = scene.situation, scene.said
    asks = said.says("about_it") and not said.has("topic") and not said.has("act", "book")
    if not any(map(said.says, ("question", "details", "comparison"))):
        return None
    if not situation.options or not (scene.intent in ("describe_option", "compare") or asks):
        return None
    chosen = options.pick(scene) or options.superlative(scene)
    numbers: list[int] = [m.value for m in said.all("ordinal", "number") if m.value > 0][:3]
    if len(numbers) < 2 or said.says("first_few"):
        few = said.says("first_few")
        most = 2 if few and few[0].endswith(("two", "2", "两")) else 3
        shown = range(1, min(len(situation.options), most) + 1)
        numbers = [chosen[0]] if chosen and not few else []
        numbers = numbers or list(shown if scene.intent == "compare" else ())
    numbers = numbers or _on_the_card(scene)
    arguments: list[Slots] = [{"number": number} for number in numbers] or [{}]
    calls: list[Command] = [CallTool(name="describe_option", arguments=a) for a in arguments]
    return Outcome(calls, scene.confidence, scene.intent != "compare" and not said.leftover)


def _on_the_card(scene: Scene) -> list[int]:
    summary = scene.situation.approval or ""
    return [n for n, option in enumerate(scene.situation.options, 1) if option.title in summary][:1]


def adding(scene: Scene) -> Outcome | None:
    situation, said = scene.situation, scene.said
    confidence = belonging(scene)
    if confidence is None:
        return None
    of_bookings = any(isinstance(option, Booking) for option in situation.options)
    if of_bookings and situation.awaiting == "booking":
        return _booking_answer(scene, confidence)
    chosen = options.pick(scene) if not of_bookings or scene.intent in _CHOOSING else None
    rest = scene.about(said.without(chosen[1])) if chosen else scene
    slots = slots_for(rest, situation.flow) if situation.flow else {}
    if chosen and any(m.kind == "sort" for m in chosen[1]) and slots.keys() - _COUNTS:
        # "The cheapest in business" is not on a list of economy fares.
        return _outcome(slots_for(scene, str(situation.flow)), None, confidence, said.leftover)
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
