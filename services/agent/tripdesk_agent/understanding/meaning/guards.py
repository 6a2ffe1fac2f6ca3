"""Where the words overrule the classifier. Above all, a negated or hypothetical act is no write."""

from dataclasses import replace

from tripdesk_agent.understanding.meaning.grounding import grounded
from tripdesk_agent.understanding.meaning.neighbours import left_out
from tripdesk_agent.understanding.meaning.personal import lasting
from tripdesk_agent.understanding.meaning.scene import KINDS, Scene
from tripdesk_agent.understanding.parsing.utterance import Utterance

_ALTERING = ("change", "cancel")
_BOOKING = tuple(f"book_{kind}" for kind in KINDS)
_AT_LEAST = 0.55
"""The confidence of a reading that the words or the bookings settle: enough to act on."""
_ASKING_THE_COST = {"knowledge", "preview_cost"}


def guarded(scene: Scene) -> Scene:
    if {*scene.ranked[:2]} == _ASKING_THE_COST:
        # The rule, or what it comes to for one booking: either answers, so neither is a doubt.
        pooled = dict.fromkeys(_ASKING_THE_COST, 0.0) | {
            scene.intent: scene.share(*_ASKING_THE_COST)
        }
        scene = replace(scene, odds=scene.odds | pooled)
    for intent in ("revise_plan", "book_stop", "show_plan", "out_of_scope"):
        if scene.intent == intent and _impossible(scene) and scene.odds[scene.ranked[1]] > 0:
            scene = _taken_as(scene, scene.ranked[1])
    said, intent = scene.said, scene.intent
    meant, negated = _acts(said)
    altering = next((act for act in meant if act in _ALTERING), None)
    if intent in _ALTERING and not meant and _only_keeps(scene):
        intent = "keep"
    elif intent == "keep" and said.has("topic", "fee") and not said.says("objecting"):
        intent = "preview_cost"  # "Don't cancel it, I only want to know the fee."
    elif intent == "keep" and altering and negated and said.says("only"):
        intent = altering  # 机票不退，只退酒店.
    elif intent in _ALTERING and intent not in meant and negated:
        intent = altering or ("keep" if set(negated) & set(_ALTERING) else intent)
    elif intent in _BOOKING and negated and not meant and not said.has("date"):
        intent = "keep"
    elif intent.startswith(("case_", "keep")) and scene.situation.approval and said.says("why"):
        intent = "knowledge"  # At a card, "why so little back?" disputes nothing yet.
    elif intent == "cancel" and _reports_a_cancellation(said):
        intent = "flight_status"
    elif intent == "flight_status" and said.says("recounting") and not said.has("flight_no"):
        intent = "knowledge"  # A delay that is over raises the question of rights.
    elif intent == "cancel" and scene.situation.flow and _names_only(said):
        intent = "refine"  # "No, my Paris flight" says which booking, and not what to do with it.
    elif intent == "drop" and altering == "cancel" and _just_booked(scene):
        intent = "cancel"  # "Cancel that", with no task under way.
    elif intent in _BOOKING and _standing_wish(said):
        intent = "set_preferences"
    elif not negated:
        intent = grounded(scene)
    alters = intent in _ALTERING or (intent in _BOOKING and said.says("rebooking"))
    if alters and said.says("hypothetical"):
        intent = "preview_cost"
    return scene if intent == scene.intent else _taken_as(scene, intent, _AT_LEAST)


def _impossible(scene: Scene) -> bool:
    said = scene.said
    if scene.intent != "out_of_scope":
        return scene.situation.focus.itinerary is None
    # Every word is one of the desk's own.
    ours = said.all("product", "place") and not (said.leftover or said.has("topic"))
    ours = ours and (said.has("product") or not said.says("question"))
    # Or it names something that the desk sells, and nothing that it does not.
    named = said.all("product", "interest") or said.has("hint", *KINDS)
    wanted = named and not said.has("topic") and scene.ranked[1] in _BOOKING
    return scene.confidence < (0.9 if ours else 0.65 if wanted else 0)


def _reports_a_cancellation(said: Utterance) -> bool:
    """ "My flight got cancelled" asks for no cancellation."""
    passive = all(said.follows("by_others", act) for act in said.all("act"))
    return bool(said.says("called_off")) and said.has("product", "flight") and passive


def _only_keeps(scene: Scene) -> bool:
    """酒店不动: all that it names is to stay as it is."""
    rest = left_out(scene)[1]
    wishes = rest.all("product", "date", "nights", "days", "time", "shift", "stretch")
    return scene.said.has("product") and not wishes


def _standing_wish(said: Utterance) -> bool:
    """ "Always" or "from now on", with a cabin or tier and no journey to go with it."""
    level = said.all("cabin", "tier", "stars")
    return lasting(said) and bool(level) and not said.all("place", "date")


def _just_booked(scene: Scene) -> bool:
    situation = scene.situation
    return (
        scene.idle and not situation.paused and scene.booking(situation.focus.booking) is not None
    )


def _names_only(said: Utterance) -> bool:
    return not (said.has("act") or said.leftover or said.rejected or said.says("cannot_go"))


def _acts(said: Utterance) -> tuple[list[str], list[str]]:
    """The verbs that are meant, and those that are negated."""
    meant, negated = [], []
    for verb in said.all("act"):
        # "I can't find a flight" is a request all the same.
        negatable = verb.value in _ALTERING or said.precedes(
            "negatable", replace(verb, end=verb.start)
        )
        if negatable and said.follows("negation", verb):
            negated.append(verb.value)
        else:
            meant.append(verb.value)
    return meant, negated


def _taken_as(scene: Scene, intent: str, at_least: float = 0) -> Scene:
    odds = {scene.intent: 0.0, intent: max(at_least, scene.share(scene.intent, intent))}
    return replace(scene, odds=scene.odds | odds)
