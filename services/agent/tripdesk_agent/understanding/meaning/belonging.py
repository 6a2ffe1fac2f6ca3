"""Whether a clause is about the active task or list, or is another request."""

from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.bookings import meant
from tripdesk_agent.understanding.meaning.neighbours import flown_out_on
from tripdesk_agent.understanding.meaning.personal import lasting
from tripdesk_agent.understanding.meaning.scene import KINDS, Scene, action_of, kind_of
from tripdesk_agent.understanding.meaning.task_slots import slots_for

FRAGMENTS = ("refine", "choose", "agree", "remark", "travel")
"""Intents that lean on the conversation for their meaning."""
INTERRUPTIONS = ("drop", "explain", "repeat", "ask_for_person", "help", "resume")

_ASIDES = (*INTERRUPTIONS, "list_bookings", "set_preferences", "forget_preferences", "keep")
_CLEAR = 0.6
_NOTHING_ELSE_SAID = 0.95


def belonging(scene: Scene) -> float | None:
    """How likely the clause is to belong. None when it is something else."""
    situation, said, intent = scene.situation, scene.said, scene.intent
    flow = situation.flow or ""
    kind = kind_of(flow) if flow else next((option.kind for option in situation.options), None)
    if _changes_subject(scene, flow, kind):
        return None
    bare = not said.leftover and not said.has("topic") and not said.has("act", "cancel", "plan")
    related = (
        *FRAGMENTS,
        "describe_option",
        "compare",
        flow,
        "change",
        action_of(flow) or "",
        f"book_{kind}",
    )
    if intent in related:
        return max(scene.share(*related), _NOTHING_ELSE_SAID * bare)
    clear = scene.confidence > _CLEAR
    if said.says("giving_up") and said.all("date", "place", "ordinal", "people", "rooms", "nights"):
        return _CLEAR
    if intent == "set_preferences" and not lasting(said) and scene.awaiting in ("origin", "city"):
        return _CLEAR  # "I live in Basel" answers "where from?".
    if intent == "keep" and said.all("date", "nights", "days") and slots_for(scene, flow):
        return _CLEAR  # "Keep it until Sunday".
    pricing = intent in ("preview_cost", "knowledge") and set(said.values("topic")) <= {"fee"}
    if pricing and action_of(flow) == "book" and said.says("price_of") and not said.has("act"):
        # "What would it be on Friday?" and 公务舱多少钱 ask for another list.
        return _CLEAR if slots_for(scene, flow) and len(said.leftover) < 3 else None
    wishing = said.says("of_these") or (said.says("suggesting") and not said.has("topic"))
    if situation.options and wishing and slots_for(scene, flow):
        return _CLEAR
    if clear and intent in _ASIDES and not (bare and (said.all("place", "date") or said.rejected)):
        return None
    if bare and not (said.says("hypothetical") and intent in ("preview_cost", "knowledge")):
        return _NOTHING_ELSE_SAID
    # Names and odd answers look out of scope to a classifier that cannot see the question.
    stray = intent == "out_of_scope" and not said.has("topic") and len(said.leftover) < 8
    answers = scene.awaiting in slots_for(scene, flow) and (stray or not said.says("question"))
    named = stray and bool(options.best_named(said, situation.options))
    narrows = stray and not said.says("question") and bool(flow and slots_for(scene, flow))
    vague = narrows or not clear or (kind_of(intent) is not None and not scene.products)
    return _CLEAR if vague or named or (answers and not said.has("topic")) else None


def _changes_subject(scene: Scene, flow: str, kind: str | None) -> bool:
    said, intent = scene.said, scene.intent
    if intent in ("change", "cancel") and _another_booking(scene, flow):
        return True
    if intent == flow:
        return _starts_over(scene)
    if flow and scene.idle and scene.said.has("leg", "back") and flown_out_on(scene):
        return True
    if (
        kind_of(intent)
        and action_of(flow) != "book"
        and scene.products
        and said.says("booking_outright")
    ):
        return True
    foreign = any(
        m.value in KINDS
        and m.value != kind
        and not (said.follows("source", m) or said.precedes("source", m))
        for m in said.all("product")
    )
    chooses = scene.situation.awaiting == "booking" or (intent == "choose" and options.pick(scene))
    return foreign and not chooses and (kind is not None or kind_of(intent) is not None)


def _another_booking(scene: Scene, flow: str) -> bool:
    """Whether a change or cancellation is of something other than the active task's subject."""
    situation, said, action = scene.situation, scene.said, action_of(flow)
    if not flow or (said.has("product", "trip") and not flow.endswith("_trip")):
        return True
    if action and not (situation.awaiting or situation.approval):
        return True  # The task is over, so this is about what it booked.
    owned = said.has("reference") or any(
        said.follows("owned", m) for m in said.all("product", "hint")
    )
    if scene.intent == action:
        one, held = meant(scene, changing=action == "change").one, scene.held.get("booking")
        return bool(one and held and one.id != held and (owned or said.has("ordinal")))
    if "cancel" in (scene.intent, action):
        return True
    exists = any(booking.kind in (scene.products or KINDS) for booking in situation.bookings)
    return exists and (owned or bool(said.says("rebooking")))


def _starts_over(scene: Scene) -> bool:
    """A whole new request of the same kind. The runtime keeps what still applies."""
    said = scene.said
    whole = said.has("place") and bool(scene.products) and scene.awaiting in (None, "offer")
    return whole and not (said.has("talk", "instead") or said.has("leg") or options.pick(scene))
