"""A clause that picks from the list shown, or narrows the search behind it."""

from dataclasses import replace

from tripdesk_agent.commands import (
    Chat,
    ChooseOption,
    Command,
    SetSlots,
    Slots,
)
from tripdesk_agent.situation import Focus
from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.belonging import belonging
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.hours import objects_to_the_hour
from tripdesk_agent.understanding.meaning.scene import Outcome, Scene, kind_of
from tripdesk_agent.understanding.meaning.task_slots import slots_for
from tripdesk_shared.contracts.booking import Booking

_CHOOSING = ("choose", "describe_option")
_COUNTS = {"passengers", "guests", "rooms", "people", "travellers"}
_POINTING = ("name", "interest", "room", "sort", "flight_no")
"""Beside a choice these only point at it. Set as slots, they would list other offers."""


def adding(scene: Scene) -> Outcome | None:
    situation, said = scene.situation, scene.said
    confidence = belonging(scene)
    if confidence is None:
        return None
    of_bookings = any(isinstance(option, Booking) for option in situation.options)
    if of_bookings and situation.awaiting == "booking":
        return _booking_answer(scene, confidence)
    picking = scene.intent in _CHOOSING if of_bookings else not _objects(scene)
    # A list that was booked from is chosen from again only by number or by name.
    spent = not (situation.flow or of_bookings) and said.has("sort") and situation.focus.booking
    chosen = options.pick(scene) if picking and not spent else None
    rest = scene.about(said.without(chosen[1])) if chosen else scene
    slots = slots_for(rest, situation.flow) if situation.flow else {}
    if chosen and any(m.kind == "sort" for m in chosen[1]) and slots.keys() - _COUNTS:
        # "The cheapest in business" is not on a list of economy fares.
        return _outcome(slots_for(scene, str(situation.flow)), None, confidence, said.leftover)
    if chosen:
        slots = {s: v for s, v in slots.items() if s not in _POINTING and v != scene.held.get(s)}
    return _outcome(slots, chosen and chosen[0], confidence, said.leftover) or _nothing_new(scene)


def _objects(scene: Scene) -> bool:
    """It names an option only to rule it out."""
    said = scene.said
    disliked = said.says("dislike") and not said.says("taking") and not said.rejected
    return objects_to_the_hour(said) or bool(disliked)


def _nothing_new(scene: Scene) -> Outcome | None:
    """It is about the list or the card, but neither picks nor narrows anything."""
    said, situation = scene.said, scene.situation
    if situation.approval and scene.intent in ("choose", "agree"):
        refused = said.has("talk", "no") or said.says("not_that")
        if refused and "booking" in scene.held and not situation.offer:
            return Outcome([SetSlots(slots={"booking": None})], 0.6, False)
        return Outcome([Chat(topic="more_options" if refused else "resume")], 0.6, False)
    if situation.awaiting in ("origin", "destination", "city") and said.has("talk", "any"):
        return Outcome([Chat(topic="explain")], 0.6, False)
    if not situation.options or not situation.flow:
        return None
    pointing = said.has("pick", "this") and scene.intent in ("choose", "agree", "refine")
    if said.has("talk", "any") or said.says("dislike") or pointing:
        return Outcome([Chat(topic="repeat")], 0.6, False)
    wishing = scene.intent in ("refine", situation.flow) and said.says("browsing")
    if said.has("hint", "amenity") or (wishing and said.leftover):
        return Outcome([Chat(topic="cannot_filter")], 0.6, False)
    return None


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
