"""Which entry of the list last shown the traveller points at."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from rapidfuzz.distance import OSA

from tripdesk_agent.understanding.meaning.scene import Scene
from tripdesk_agent.understanding.parsing.spelling import HAN, key_of, plain
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance, blanked
from tripdesk_shared.contracts.booking import Booking, Offer, Product

Option = Offer | Booking
Pick = tuple[int, list[Mention]]
"""The option's number, and the mentions that were spent on saying so."""

_HOURS = {
    "morning": range(5, 12),
    "afternoon": range(12, 18),
    "evening": range(17, 23),
    "night": (*range(21, 24), *range(5)),
}


def _price(option: Option) -> Any:
    return (option.price if isinstance(option, Offer) else option.total).amount


_ORDERS: dict[str, Callable[[Option], Any]] = {
    "price": _price,
    "price_desc": lambda option: -_price(option),
    "time": lambda option: option.start.isoformat(),
    "duration": lambda option: option.end - option.start,
    "rating": lambda option: -(option.rating or 0),
}


def by_position(said: Utterance, count: int, *, bare_numbers: bool = True) -> Pick | None:
    """A number beyond the list is passed on, so that the reply can say how long the list is."""
    for mention in said.all("ordinal"):
        return (mention.value if mention.value >= 0 else count + 1 + mention.value), [mention]
    places = {"last": count, "penultimate": count - 1, "first": 1, "middle": (count + 1) // 2}
    for mention in said.all("pick"):
        if mention.value in places:
            return places[mention.value], [mention]
    if said.leftover or not bare_numbers or said.has("talk", "instead"):
        return None
    for mention in said.all("number"):
        if isinstance(mention.value, int) and mention.value < 50:
            return mention.value, [mention]
    for mention in said.all("date"):
        # "The 2nd" and 2号 name a day too, but not in answer to a list this long.
        rank = re.fullmatch(
            r"(?:the )?(\d)(?:st|nd|rd|th|号)", said.text[mention.start : mention.end]
        )
        dated = said.follows("on_day", mention) or said.follows("target", mention)
        if rank and int(rank[1]) <= count and not dated and len(said.all("date")) == 1:
            return int(rank[1]), [mention]
    return None


def pick(scene: Scene, *, asking: bool = False) -> Pick | None:
    """When `asking` about an option, only words that single one out count."""
    said, options = scene.said, scene.situation.options
    if not options:
        return None
    listing = scene.situation.awaiting in (None, "offer", "return_offer", "booking")
    if chosen := by_position(said, len(options), bare_numbers=listing):
        return chosen
    numbered = list(enumerate(options, 1))
    used: list[Mention] = []
    for mention in said.mentions:
        if mention.kind in ("time", "price") and _is_limit(said, mention):
            continue
        if asking and mention.kind != "time" and said.follows("indefinite", mention):
            continue
        fitting = [(number, option) for number, option in numbered if fits(mention, option)]
        if fitting and (len(fitting) < len(numbered) or mention.kind == "flight_no"):
            numbered, used = fitting, [*used, mention]
    named = best_named(said, [option for _, option in numbered])
    numbered = [(number, option) for number, option in numbered if option in (named or options)]
    singular = _singular(said)
    browsing = said.says("browsing") and not said.says("taking") and not (asking and singular)
    if said.has("pick", "latest") and not browsing:
        return max(numbered, key=lambda pair: _ORDERS["time"](pair[1]))[0], used
    if said.has("sort") and not browsing and (singular or said.has("pick", "best")):
        order = _ORDERS[said.last("sort")]
        return min(numbered, key=lambda pair: order(pair[1]))[0], used + said.all("sort")
    if said.has("leg") and said.has("shift"):
        return None  # "Can the outbound be later?"
    if said.has("shift") and singular and not said.all("days", "nights") and not browsing:
        choose = max if said.last("shift") == "later" else min
        return choose(numbered, key=lambda pair: _ORDERS["time"](pair[1]))[0], said.all("shift")
    exact = named or any(mention.kind in ("flight_no", "reference", "time") for mention in used)
    singular |= asking and all(said.follows("definite", mention) for mention in used)
    if not browsing and (exact or (singular and used)) and (len(numbered) == 1 or exact):
        return numbered[0][0], used
    return None if asking else _without_a_name(scene)


def _is_limit(said: Utterance, mention: Mention) -> bool:
    cues = ("not_before", "not_after", "limit")
    return any(said.follows(cue, mention) or said.precedes(cue, mention) for cue in cues)


def _without_a_name(scene: Scene) -> Pick | None:
    said, options = scene.said, scene.situation.options
    indifferent = said.has("talk", "any") and len(said.all("talk")) == len(said.mentions)
    if indifferent and not (said.leftover or said.says("question") or said.says("any_day")):
        return 1, []
    meant = 1 if len(options) == 1 else scene.situation.focus.option
    if meant and (said.has("pick", "this") or said.says("taking")):
        return (meant, []) if scene.intent in ("choose", "agree") else None
    chosen = scene.situation.offer
    if said.has("pick", "other") and len(options) == 2 and chosen:
        return (2 if options[0].offer_id == chosen.offer_id else 1), []
    return None


def _singular(said: Utterance) -> bool:
    plural = said.says("browsing") or said.has("talk", "instead")
    if any(said.precedes("single", time) for time in said.all("time_of_day")):
        return True
    if any(said.follows("indefinite", m) for m in said.all("shift", "sort")):
        return False  # "A later one" asks for a search; "the later one" is on the list.
    return any(
        said.precedes("single", mention) or (said.follows("the", mention) and not plural)
        for mention in said.mentions
        if mention.kind not in ("act", "talk", "product", "hint", "date")
    )


def fits(mention: Mention, option: Product) -> bool:
    start, value = option.start, mention.value
    match mention.kind:
        case "flight_no":
            return any(leg.flight_no == value for leg in option.legs)
        case "reference":
            return isinstance(option, Booking) and option.id.upper() == str(value).upper()
        case "time":
            return isinstance(start, datetime) and bool(value.fits(start.hour, start.minute))
        case "time_of_day":
            return isinstance(start, datetime) and start.hour in _HOURS[value]
        case "cabin" | "tier" | "car_class":
            return bool(getattr(option, mention.kind) == value)
        case "direct":
            return bool(option.legs and (len(option.legs) == 1) == (value == "true"))
        case "refundable":
            return bool(option.terms.refundable == (value == "true"))
        case "fare":
            return value in option.terms.rule or value in option.terms.name.lower()
        case "number" | "rating" if value == option.rating and value != int(value):
            return True
        case "price" | "number" if isinstance(option, Offer):
            return bool(int(option.price.amount) == int(getattr(value, "amount", value)))
    return False


def best_named(said: Utterance, options: Sequence[Option]) -> list[Option]:
    """The options whose name shares most with the words, counting what not all of them share."""
    spent = (
        "act",
        "talk",
        "sort",
        "pick",
        "product",
        "date",
        "place",
        "cabin",
        "tier",
        "car_class",
        "reference",
    )
    text = blanked(said.text, ((mention.start, mention.end) for mention in said.all(*spent)))
    fillers = said.lexicon.fillers.table
    spoken = {piece for piece in _pieces(text) if key_of(piece) not in fillers}
    names = [_pieces(plain(_name(option))) for option in options]
    common = set.intersection(*names) if len(names) > 1 else set()
    scores = [sum(_among(piece, name - common) for piece in spoken) for name in names]
    best = max(scores, default=0)
    return [option for option, score in zip(options, scores, strict=True) if score == best > 0]


def _name(option: Option) -> str:
    carriers = [f"{leg.carrier} {leg.carrier_zh}" for leg in option.legs]
    return " ".join(
        carriers or [option.title, option.title_zh, option.name or "", option.name_zh or ""]
    )


def _pieces(text: str) -> set[str]:
    pairs = re.findall(f"(?=([{HAN}]{{2}}))", text)
    return {*re.findall("[a-z]{3,}", text), *pairs}


def _among(piece: str, name: set[str]) -> bool:
    return piece in name or (len(piece) > 5 and any(OSA.distance(piece, p) == 1 for p in name))


def superlative(scene: Scene) -> Pick | None:
    """The answer to "which is cheapest?"."""
    options, order = scene.situation.options, _ORDERS.get(scene.said.last("sort"))
    return (options.index(min(options, key=order)) + 1, []) if order and options else None
