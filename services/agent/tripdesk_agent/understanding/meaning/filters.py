"""Head counts, price limits, names and the other things that narrow a search."""

import re

from pydantic import JsonValue

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning.scene import Scene
from tripdesk_agent.understanding.parsing.spelling import HAN
from tripdesk_agent.understanding.parsing.utterance import Utterance

_TIERS_BY_STARS = {1: "budget", 2: "budget", 3: "midscale", 4: "upscale", 5: "luxury"}
_SCALES = {
    "tier": ["budget", "midscale", "upscale", "luxury"],
    "cabin": ["economy", "business", "first"],
    "car_class": ["economy", "compact", "midsize", "suv", "van"],
}
_NAME = (
    r"(?:[A-Z][\w'-]+(?: [A-Z][\w'-]+){1,2}|"
    rf"(?:[我他她][叫是])?[{HAN}]{{2,4}}?(?=$|[^{HAN}]|[和跟与]))"
)
_TRAVELLERS = re.compile(
    r"(?:(?i:passengers?|travell?ers?|names?)(?: names?)?(?: is| are|:)|"
    r"(?i:in the name of|(?:it|them) under)|(?<!\w)for(?= [A-Z]\w+ [A-Z])|for my \w+,?(?= [A-Z])|"
    r"(?:乘客|乘机人|旅客|名字|姓名)(?:是|为|叫|[:：,，])|[他她]们?叫)\s*"
    rf"({_NAME}(?:\s*(?:[,，、和跟与&]|and)\s*{_NAME})*)"
)
_HOTEL_NAME = re.compile(
    r"\b(?:at|in|book|reserve) the ((?:[A-Z][\w'&-]*)(?: [A-Z][\w'&-]*){0,3})|"
    r"\b(Hotel(?: [A-Z][\w'&-]*){1,3})|[“「《\"]([^”」》\"]{2,40})[”」》\"]"
)


def head_count(scene: Scene, slot: str) -> int | None:
    said = scene.said
    grown, children = said.last("adults"), said.last("children") or 0
    count = said.last("people")
    if grown is not None:
        count = grown + children
    elif count is None:
        company = [m for m in said.all("companion") if m.value in ("one", "two")]
        company = [m for m in company if m.end not in (c.end for c in said.all("children"))]
        others = sum(1 if m.value == "one" else 2 for m in company) + children
        others = max(others, said.last("others") or 0)
        together = any(said.follows("together", m) or said.precedes("together", m) for m in company)
        if scene.changed and others and said.has("stretch", "longer"):
            return scene.changed.quantity + others  # "Add my wife to the flight."
        if said.has("party"):
            count = int(said.last("party"))
        elif others and (together or children or said.has("others")):
            count = 1 + others
        elif others > 1 and any(said.follows("on_behalf", m) for m in company):
            count = others
    elif children and said.precedes("together", said.all("people")[-1]):
        count += children
    return counted(scene, slot, count, "people", "adults")


def counted(scene: Scene, slot: str, count: float | None, *kinds: str) -> int | None:
    """A count as stated, or added to the one held: "one more room", 再加一个人."""
    said = scene.said
    if count is None:
        count = said.last("number") if scene.awaiting == slot else None
    if count is None:
        return None
    booked = scene.changed.quantity if scene.changed else 1 if scene.continuing else None
    held = scene.held.get(slot, booked)
    for amount in said.all(*kinds)[-1:]:
        for word in said.all("stretch"):
            if isinstance(held, int) and amount.start - 2 <= word.end <= amount.end:
                return held + int(count) * (1 if word.value == "longer" else -1)
    return int(count)


def price_and_order(scene: Scene) -> Slots:
    said, slots = scene.said, dict[str, JsonValue]()
    prices = said.all("price")
    limits = [p for p in prices if not (said.follows("floor", p) or said.precedes("floor", p))]
    if limits:
        highest = max(limits, key=lambda price: price.value.amount)
        scene.hear(slots, "max_price", highest, highest.value.amount)
        slots["currency"] = next((p.value.currency for p in prices if p.value.currency), None)
    elif said.says("no_limit"):
        slots["max_price"] = None
    if said.has("sort") and not (limits and said.last("sort") == "price"):
        slots["sort"] = said.last("sort")
    elif said.has("rating") and not said.has("sort"):
        slots["sort"] = "rating"
    return {slot: v for slot, v in slots.items() if v is not None or slot in scene.held}


def words(scene: Scene, *kinds: str) -> Slots:
    """Slots that are named after a class of the word lists."""
    slots: Slots = {}
    for kind in kinds:
        for mention in scene.said.all(kind)[:1]:
            scene.hear(slots, kind, mention, mention.value)
            slots[kind] = {"true": True, "false": False}.get(mention.value, mention.value)
        ruled_out = [m.value for m in scene.said.rejected if m.kind == kind]
        if kind not in slots and ruled_out and scene.held.get(kind) in ruled_out:
            slots[kind] = None
    return slots


def tier(scene: Scene) -> Slots:
    by_stars = _TIERS_BY_STARS.get(scene.said.last("stars"))
    if by_stars:
        return {"tier": by_stars}
    if scene.said.has("room"):
        return words(scene, "tier")  # "Upgrade to a suite" stays in the same hotel.
    if scene.said.has("sort", "price") and scene.held.get("tier") and not scene.said.has("tier"):
        return {} if scene.said.has("pick", "best") else {"tier": None}
    return words(scene, "tier") or _a_step(scene, "tier")


def car_class(scene: Scene) -> Slots:
    said = scene.said
    if (said.last("seater") or said.last("people") or 0) > 5:
        return words(scene, "car_class") or {"car_class": "van"}
    return words(scene, "car_class") or _a_step(scene, "car_class")


def cabin(scene: Scene) -> Slots:
    return words(scene, "cabin") or _a_step(scene, "cabin")


def _a_step(scene: Scene, slot: str) -> Slots:
    """ "A bigger one" and 档次再高点: the next on the scale."""
    scale, step = _SCALES[slot], scene.said.last("grade")
    if step is None:
        return {}
    held = getattr(scene.subject, slot, None) or scene.held.get(slot)
    at = scale.index(held) if held in scale else int(slot != "cabin")
    return {slot: scale[max(0, min(len(scale) - 1, at + (1 if step == "up" else -1)))]}


def hotel_name(said: Utterance) -> str | None:
    if said.has("brand"):
        return str(said.last("brand"))
    match = _HOTEL_NAME.search(said.typed())
    name = next(filter(None, match.groups())) if match else None
    return name if name and not _is_mentioned(said, name) else None


def travellers(said: Utterance) -> list[JsonValue]:
    match = _TRAVELLERS.search(said.typed())
    names = re.split(r"\s*(?:[,，、和跟与&]|\band\b)\s*", match[1]) if match else []
    names = [re.sub("^[我他她][叫是]", "", name) for name in names]
    return [name for name in names if name and not _is_mentioned(said, name)]


def _is_mentioned(said: Utterance, name: str) -> bool:
    values = (
        m for m in said.mentions if m.kind in ("place", "landmark", "date", "carrier", "cabin")
    )
    return any(said.typed(m) in name or name in said.typed(m) for m in values)
