"""What one clause comes to, given how sure the classifier is."""

from dataclasses import replace

from tripdesk_agent.commands import (
    AnswerFromKnowledge,
    CallTool,
    CancelFlow,
    CannotHandle,
    Chat,
    ChooseOption,
    Clarify,
    Command,
    StartFlow,
)
from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.belonging import FRAGMENTS
from tripdesk_agent.understanding.meaning.continuing import Outcome, continuation
from tripdesk_agent.understanding.meaning.neighbours import left_out
from tripdesk_agent.understanding.meaning.requests import request
from tripdesk_agent.understanding.meaning.routes import marked_ends
from tripdesk_agent.understanding.meaning.scene import KINDS, Scene

_ENOUGH = 0.4
"""Below this the traveller is asked what was meant."""
_WORTH_OFFERING = 0.12
_WRITING = ("change", "cancel", *(f"book_{kind}" for kind in KINDS))


def decide(scene: Scene) -> Outcome:
    scene = _guarded(scene)
    if outcome := continuation(scene):
        return outcome
    if scene.intent in (*FRAGMENTS, "describe_option", "compare"):
        return _fragment(scene)
    if scene.situation.focus.question and _follows_up(scene):
        return Outcome([AnswerFromKnowledge(question=scene.said.typed())], 0.8)
    if scene.intent == "drop":
        return Outcome([Chat(topic="acknowledge")], scene.confidence)
    command = request(scene, scene.intent)
    if command is None:
        return _unsure(scene)
    if scene.confidence < _ENOUGH and not isinstance(command, CannotHandle | Chat):
        return _unsure(scene)
    searching = isinstance(command, StartFlow) and command.flow != "open_case"
    found: list[Command] = [command]
    if searching and scene.intent.startswith("book_") and _wants_the_best(scene):
        found.append(ChooseOption(number=1))
    return Outcome(found, scene.confidence, not (searching and scene.said.leftover))


def _wants_the_best(scene: Scene) -> bool:
    """ "Book the cheapest flight" goes on to the card; "find the cheapest" stops at the list."""
    return scene.said.has("pick", "best") and bool(scene.said.says("booking_outright"))


def _guarded(scene: Scene) -> Scene:
    """Whatever the classifier thinks, a negated or hypothetical act starts no write."""
    said, intent = scene.said, scene.intent
    if not scene.situation.focus.itinerary and intent in ("revise_plan", "book_stop"):
        return _guarded(_moved(scene, intent, scene.ranked[1]))
    if intent not in _WRITING:
        return scene
    act = intent.partition("_")[0]
    verbs = [m for m in said.all("act") if m.value == act]
    verbs = [
        m for m in verbs if act != "book" or said.precedes("negatable", replace(m, end=m.start))
    ]
    if verbs and all(said.follows("negation", verb) for verb in verbs):
        others = [
            m.value for m in said.all("act") if m.value in ("change", "cancel") and m.value != act
        ]
        kept, _ = left_out(scene)
        if act != "book" or not said.has("place") or kept:
            return _moved(
                scene, intent, others[0] if others and not _negated(scene, others[0]) else "keep"
            )
    if act != "book" and said.says("hypothetical"):
        return _moved(scene, intent, "preview_cost")
    return scene


def _negated(scene: Scene, act: str) -> bool:
    said = scene.said
    return all(said.follows("negation", m) for m in said.all("act") if m.value == act)


def _moved(scene: Scene, source: str, target: str) -> Scene:
    return replace(scene, odds=scene.odds | {source: 0.0, target: scene.share(source, target)})


def _follows_up(scene: Scene) -> bool:
    """ "And for hotels?" after a question about rules."""
    return bool(scene.said.says("follow_up")) and not scene.said.all("act", "date", "place")


def _fragment(scene: Scene) -> Outcome:
    """Values with no verb, and no task to take them."""
    said, situation = scene.said, scene.situation
    confidence = scene.share(*FRAGMENTS)
    if situation.focus.question and (_follows_up(scene) or not said.all("place", "date")):
        return Outcome([AnswerFromKnowledge(question=said.typed())], 0.8)
    if scene.intent == "compare" and not situation.options:
        return Outcome([AnswerFromKnowledge(question=said.typed())], scene.confidence, False)
    correcting = said.has("talk", "instead") or said.has("shift") or said.has("stretch")
    if correcting and scene.booking(situation.focus.booking):
        return _as(scene, "change", 0.7)
    position = options.by_position(said, len(situation.options))
    if position and scene.intent in ("choose", "describe_option") and not said.has("place"):
        return Outcome([ChooseOption(number=position[0])], scene.confidence)
    if kind := _kind_implied(scene):
        return _as(scene, f"book_{kind}", min(0.8, confidence + scene.share(f"book_{kind}")))
    if said.all("place") or scene.intent == "travel":
        wanted = [request(scene, intent) for intent in ("book_flight", "book_hotel", "plan_trip")]
        return Outcome(
            [Clarify(readings=[r for r in wanted if isinstance(r, StartFlow)])], confidence, False
        )
    if scene.intent == "remark" and not said.says("question"):
        return Outcome([Chat(topic="acknowledge")], scene.confidence, False)
    if situation.flow and said.has("talk", "no") and not said.leftover:
        return Outcome([CancelFlow()], 0.6)
    return _unsure(scene)


def _kind_implied(scene: Scene) -> str | None:
    said = scene.said
    if scene.intent == "remark" and any(said.follows("owned", m) for m in said.all("product")):
        return None
    hints = [hint for hint in said.values("hint") if hint in KINDS]
    hints += ["hotel"] * bool(said.all("rooms", "nights", "stars")) + ["flight"] * said.has(
        "carrier"
    )
    places = said.all("place")
    ends = marked_ends(said, places)
    moving = len(places) > 1 or "origin" in ends or (ends and said.all("date", "people"))
    moving = (
        moving
        or (said.has("hint", "ticket") and places)
        or (
            ends
            and not said.has("product", "trip")
            and scene.intent == "travel"
            and not said.has("hint")
        )
    )
    implied = [
        *scene.products,
        *(["flight"] if len(ends) > 1 else []),
        *hints,
        *(["flight"] if moving else []),
    ]
    return implied[0] if implied else None


def _as(scene: Scene, intent: str, confidence: float) -> Outcome:
    command = request(scene, intent) or CannotHandle()
    return Outcome([command], confidence, not scene.said.leftover)


def _unsure(scene: Scene) -> Outcome:
    likely = [intent for intent in scene.ranked[:3] if scene.odds[intent] >= _WORTH_OFFERING]
    readings = [
        command
        for command in (request(scene, intent) for intent in likely)
        if isinstance(command, StartFlow | CallTool | AnswerFromKnowledge)
    ]
    return Outcome(
        [Clarify(readings=readings) if readings else CannotHandle()], scene.confidence, False
    )
