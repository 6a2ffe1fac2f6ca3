"""A clause that gives up a task, or leaves a booking out of one."""

from tripdesk_agent.commands import CancelFlow, Chat, SetSlots
from tripdesk_agent.understanding.meaning.neighbours import left_out
from tripdesk_agent.understanding.meaning.scene import Outcome, Scene, action_of, kind_of
from tripdesk_agent.understanding.meaning.task_slots import slots_for
from tripdesk_agent.understanding.parsing.utterance import Utterance


def leaving_out(scene: Scene) -> Outcome | None:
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


def dropping(scene: Scene) -> Outcome | None:
    """ "Cancel that" in the middle of a search drops the search, and no booking."""
    situation, said = scene.situation, scene.said
    tasks = [flow for flow in (situation.flow, *reversed(situation.paused)) if flow]
    named = [flow for flow in tasks if kind_of(flow) in scene.products or not scene.products]
    named = named or [flow for flow in tasks[:1] if not kind_of(flow)]
    if not named or any(mention.kind != "product" for mention in said.rejected):
        return None
    command = CancelFlow(flow=None if named[0] == situation.flow else named[0])
    if action_of(named[0]) == "book" and _does_without(said):
        return Outcome([command], 0.8)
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
    wishing = any(m.kind not in ("talk", "pick", "product", "act", "hint") for m in said.mentions)
    if action_of(situation.flow) == "change" and said.says("the_original") and not wishing:
        return Outcome([CancelFlow()], 0.7, False)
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
    return Outcome([command], scene.share("drop", "keep", scene.intent)) if drops else None


def _does_without(said: Utterance) -> bool:
    """ "Actually no car"; but 有没有车 asks for one, and "no the car" means that one."""
    products = said.all("product")
    if said.leftover or said.all("place", "date") or said.says("question"):
        return False
    return bool(products) and all(
        said.follows("lacking", m) and not said.follows("definite", m) for m in products
    )


def _corrects(scene: Scene) -> bool:
    values = scene.said.all(
        "date", "place", "ordinal", "people", "rooms", "nights", "cabin", "sort"
    )
    return bool(values) and len(scene.said.leftover) < 4 and not scene.products
