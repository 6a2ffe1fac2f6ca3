"""What one clause comes to, given how sure the classifier is."""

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
from tripdesk_agent.understanding.meaning.continuing import continuation
from tripdesk_agent.understanding.meaning.guards import guarded
from tripdesk_agent.understanding.meaning.requests import cancellations, request
from tripdesk_agent.understanding.meaning.routes import marked_ends
from tripdesk_agent.understanding.meaning.scene import KINDS, Outcome, Scene, kind_of

_ENOUGH = 0.4
"""Below this the traveller is asked what was meant."""
_ENOUGH_TO_SEARCH = 0.3
"""A wrong search costs the traveller no more than a question would."""
_DOUBTFUL = 0.6
_WORTH_OFFERING = 0.12


def decide(scene: Scene) -> Outcome:
    scene = guarded(scene)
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
    routed = len(marked_ends(scene.said, scene.said.all("place"))) > 1
    if scene.confidence < _DOUBTFUL and routed and not scene.said.all("topic", "product"):
        return _as(scene, "book_flight", _DOUBTFUL)
    enough = _ENOUGH_TO_SEARCH if kind_of(scene.intent) and scene.said.mentions else _ENOUGH
    if scene.confidence < enough and not isinstance(command, CannotHandle | Chat):
        return _unsure(scene)
    if scene.intent == "cancel" and (each := cancellations(scene)):
        return Outcome(each, scene.confidence, not scene.said.leftover)
    searching = isinstance(command, StartFlow) and command.flow != "open_case"
    found: list[Command] = [command]
    if searching and scene.intent.startswith("book_") and _wants_the_best(scene):
        found.append(ChooseOption(number=1))
    return Outcome(found, scene.confidence, not (searching and scene.said.leftover))


def _wants_the_best(scene: Scene) -> bool:
    """ "Book the cheapest flight" goes on to the card; "find the cheapest" stops at the list."""
    return scene.said.has("pick", "best") and bool(scene.said.says("booking_outright"))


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
    if said.has("place") and said.has("hint", "excursion") and (said.last("days") or 0) > 1:
        return _as(scene, "plan_trip", 0.7)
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
    places = said.all("place")
    ends = marked_ends(said, places)
    going = bool(said.all("date", "people")) or (
        scene.intent == "travel" and not said.all("product", "hint")
    )
    signs = [
        *((product, True) for product in scene.products),
        ("flight", len(ends) > 1),
        *((hint, hint in KINDS) for hint in said.values("hint")),
        ("hotel", bool(said.all("rooms", "nights", "stars"))),
        ("hotel", len(places) == 1 and not ends and len(said.all("date")) == 2),
        ("flight", said.has("carrier") or len(places) > 1 or "origin" in ends),
        ("flight", bool(ends and going) or bool(places and said.has("hint", "ticket"))),
    ]
    return next((kind for kind, present in signs if present), None)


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
