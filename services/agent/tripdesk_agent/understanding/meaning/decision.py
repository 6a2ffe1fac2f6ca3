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
from tripdesk_agent.understanding.meaning.altering import cancellations
from tripdesk_agent.understanding.meaning.belonging import FRAGMENTS
from tripdesk_agent.understanding.meaning.continuing import continuation
from tripdesk_agent.understanding.meaning.guards import guarded
from tripdesk_agent.understanding.meaning.neighbours import flown_out_on
from tripdesk_agent.understanding.meaning.requests import request
from tripdesk_agent.understanding.meaning.routes import marked_ends
from tripdesk_agent.understanding.meaning.scene import KINDS, Outcome, Scene, action_of, kind_of
from tripdesk_agent.understanding.meaning.sharing import with_what_was_said

_ENOUGH = 0.4
"""Below this the traveller is asked what was meant."""
_ENOUGH_TO_SEARCH = 0.3
"""A wrong search costs the traveller no more than a question would."""
_DOUBTFUL = 0.6
_WORTH_OFFERING = 0.12
_ON_A_ROUTE = ("book_flight", "change", "cancel")
_FOREIGN = ("transport", "dining", "leisure", "money", "service", "gadget", "weather")


def decide(scene: Scene) -> Outcome:
    situation = scene.situation
    altering = action_of(situation.flow) in ("change", "cancel")
    if altering and scene.idle and not situation.slots.keys() & {"booking", "city"}:
        # It ended for want of a booking, so nothing can correct it.
        scene = replace(scene, situation=replace(situation, flow=None, slots={}))
    scene = guarded(scene)
    outcome = continuation(scene) or _afresh(scene)
    return replace(outcome, commands=with_what_was_said(outcome.commands, scene))


def _afresh(scene: Scene) -> Outcome:
    if scene.intent in ("book_flight", "refine", "travel") and flown_out_on(scene):
        return _as(scene, "book_flight", max(_DOUBTFUL, scene.odds["book_flight"]))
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
    other_means = scene.said.has("product") or scene.said.has("topic", "transport", "weather")
    doubtful = scene.confidence < _DOUBTFUL or scene.share("book_flight", "travel") > 0.2
    if doubtful and routed and not (other_means or scene.intent in _ON_A_ROUTE):
        return _as(scene, "book_flight", _DOUBTFUL)
    enough = _ENOUGH_TO_SEARCH if kind_of(scene.intent) and scene.said.mentions else _ENOUGH
    enough = 0 if routed and scene.intent in _ON_A_ROUTE else enough
    if isinstance(command, CannotHandle) and not _clearly_foreign(scene):
        return _unsure(scene)
    if scene.confidence < enough and not isinstance(command, CannotHandle | Chat):
        return _unsure(scene)
    worded = scene.said.has("act", "cancel") or scene.said.says("cannot_go")
    if scene.intent == "cancel" and not worded and scene.confidence < _DOUBTFUL:
        return _unsure(scene)
    if scene.intent == "cancel" and (each := cancellations(scene)):
        return Outcome(each, scene.confidence, not scene.said.leftover)
    searching = isinstance(command, StartFlow) and command.flow != "open_case"
    found: list[Command] = [command]
    if searching and scene.intent.startswith("book_") and _wants_the_best(scene):
        found.append(ChooseOption(number=1))
    if scene.intent in ("book_hotel", "book_car") and scene.said.has("hint", "amenity"):
        found.append(Chat(topic="cannot_filter"))
    return Outcome(found, scene.confidence, not (searching and scene.said.leftover))


def _clearly_foreign(scene: Scene) -> bool:
    """The classifier also calls a sentence out of scope when it merely knows none like it."""
    return scene.confidence >= _DOUBTFUL or scene.said.has("topic", *_FOREIGN)


def _wants_the_best(scene: Scene) -> bool:
    """ "Book the cheapest flight" goes on to the card; "find the cheapest" stops at the list."""
    return scene.said.has("pick", "best") and bool(scene.said.says("booking_outright"))


def _follows_up(scene: Scene) -> bool:
    """ "And for hotels?" after a question about rules."""
    said = scene.said
    if scene.intent not in (*FRAGMENTS, "knowledge", "out_of_scope") and not scene.products:
        return False
    return bool(said.says("follow_up")) and not said.all("act", "date", "place")


def _fragment(scene: Scene) -> Outcome:
    """Values with no verb, and no task to take them."""
    said, situation = scene.said, scene.situation
    confidence = scene.share(*FRAGMENTS)
    more = (
        _follows_up(scene)
        or said.says("question")
        or said.all("topic", "cabin", "fare", "product", "children")
    )
    if situation.focus.question and more and not said.all("place", "date"):
        return Outcome([AnswerFromKnowledge(question=said.typed())], 0.8)
    if scene.intent in ("compare", "describe_option") and not (
        situation.options or said.has("ordinal")
    ):
        return Outcome([AnswerFromKnowledge(question=said.typed())], scene.confidence, False)
    correcting = said.has("talk", "instead") or said.all("shift", "stretch")
    if correcting and scene.booking(situation.focus.booking):
        return _as(scene, "change", 0.7)
    position = options.by_position(said, len(situation.options))
    if position and scene.intent in ("choose", "describe_option") and not said.has("place"):
        return Outcome([ChooseOption(number=position[0])], scene.confidence)
    if said.has("place") and said.has("hint", "excursion") and (said.last("days") or 0) > 1:
        return _as(scene, "plan_trip", 0.7)
    if kind := _kind_implied(scene):
        return _as(scene, f"book_{kind}", min(0.8, confidence + scene.share(f"book_{kind}")))
    if said.all("place") or scene.intent == "travel" or (situation.readings and said.mentions):
        wanted = [request(scene, intent) for intent in ("book_flight", "book_hotel", "plan_trip")]
        return Outcome(
            [Clarify(readings=[r for r in wanted if isinstance(r, StartFlow)])], confidence, False
        )
    if scene.intent in ("remark", "agree") and not said.says("question"):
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
        ("car", said.has("seater")),
        ("flight", said.has("leg", "back") and bool(said.all("date", "place"))),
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
    if readings and isinstance(readings[0], AnswerFromKnowledge) and scene.said.says("question"):
        # The documents decline what they do not answer, so trying them costs no more than asking.
        return Outcome([readings[0]], scene.confidence, False)
    return Outcome(
        [Clarify(readings=readings) if readings else CannotHandle()], scene.confidence, False
    )
