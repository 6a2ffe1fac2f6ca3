"""A question about an option on the list, or about what is on the card."""

from tripdesk_agent.commands import CallTool, Chat, Command, Slots
from tripdesk_agent.understanding.meaning import options
from tripdesk_agent.understanding.meaning.scene import Outcome, Scene, action_of
from tripdesk_agent.understanding.parsing.spelling import plain
from tripdesk_shared.contracts.booking import Offer

_DESCRIBING = ("describe_option", "compare")
_MAX_DESCRIBED = 3
_GROUNDED = 0.7


def about_options(scene: Scene) -> Outcome | None:
    situation, said = scene.situation, scene.said
    if not any(map(said.says, ("question", "details", "comparison"))):
        return None
    otherwise = said.all("ordinal", "act", "cabin", "people", "nights", "rooms", "date")
    if situation.approval and said.says("the_total") and not otherwise:
        return Outcome([Chat(topic="repeat")], _GROUNDED, False)
    if situation.approval and said.says("why") and (booking := scene.held.get("booking")):
        # "Why so little back?" is answered by the booking's own terms.
        terms = CallTool(name="list_bookings", arguments={"booking": booking})
        return Outcome([terms], _GROUNDED, False)
    if not situation.options or (scene.intent == "preview_cost" and not _offers_listed(scene)):
        return None
    pointed = options.pick(scene, asking=True)
    if scene.intent not in _DESCRIBING and not _asks_what_a_listing_says(scene, bool(pointed)):
        return _offering_it(scene)
    chosen = pointed or options.superlative(scene)
    numbers: list[int] = [m.value for m in said.all("ordinal", "number") if m.value > 0]
    if len(numbers) < 2 or said.says("first_few"):
        few = said.says("first_few")
        most = 2 if few and few[0].endswith(("two", "2", "两")) else _MAX_DESCRIBED
        shown = range(1, min(len(situation.options), most) + 1)
        numbers = [chosen[0]] if chosen and not few else []
        numbers = numbers or list(shown if scene.intent == "compare" else ())
    confidence = scene.confidence if scene.intent in _DESCRIBING else _GROUNDED
    return Outcome(_described(numbers), confidence, scene.intent != "compare" and not said.leftover)


def _offers_listed(scene: Scene) -> bool:
    return isinstance(scene.situation.options[0], Offer)


def _asks_what_a_listing_says(scene: Scene, pointed: bool) -> bool:
    """Its bags, length, place or terms. Pets and visas are in no listing, whichever is meant."""
    situation, said = scene.situation, scene.said
    if not _offers_listed(scene) or said.says("booking_outright") or not said.says("question"):
        return False
    if set(said.values("topic")) - {"baggage", "fee", "rule", "dining", "transport"}:
        return False
    if action_of(situation.flow) == "change" and said.has("act", "change", "cancel"):
        return False  # That is about the booking.
    kind = situation.options[0].kind
    if set(scene.products) - {kind} or not (situation.flow or said.has("ordinal")):
        return False
    if said.says("about_it") and not said.has("topic"):
        return True
    timed = kind in ("flight", "excursion") and said.says("timetable")
    detail = timed or said.says("listed_detail") or said.has("hint", "amenity")
    if pointed:
        wanted = scene.intent == "choose" or said.says("suggesting")
        return bool(detail or said.all("topic", "refundable") or not wanted)
    if situation.offer and said.has("act", "cancel") and not said.says("timing"):
        return not any(said.follows("owned", m) for m in said.all("product", "hint"))
    general = (
        said.says("browsing")
        or said.says("suggesting")
        or said.all("cabin", "fare", "place", "children")
    )
    if general or any(said.follows("indefinite", m) for m in said.all("product")):
        return False
    singled_out = situation.offer or situation.focus.option or said.has("pick", "this")
    return bool(detail and (singled_out or not said.has("topic")))


def _offering_it(scene: Scene) -> Outcome | None:
    """ "Is there one with a pool?" finds the options whose description names it."""
    said = scene.said
    wanted = [said.text[m.start : m.end] for m in said.all("hint") if m.value == "amenity"]
    numbers = [
        number
        for number, option in enumerate(scene.situation.options, 1)
        if any(word in plain(f"{option.description} {option.description_zh}") for word in wanted)
    ]
    listed = numbers and not said.all("place", "date")
    return Outcome(_described(numbers), _GROUNDED, False) if listed else None


def _described(numbers: list[int]) -> list[Command]:
    arguments: list[Slots] = [{"number": number} for number in numbers[:_MAX_DESCRIBED]] or [{}]
    return [CallTool(name="describe_option", arguments=each) for each in arguments]
