"""Head counts, price limits, times and the other things that narrow a search."""

import re
from datetime import datetime, timedelta

from pydantic import JsonValue

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning.scene import Scene
from tripdesk_agent.understanding.parsing.spelling import HAN
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance
from tripdesk_shared.contracts.booking import Offer

_TIERS_BY_STARS = {1: "budget", 2: "budget", 3: "midscale", 4: "upscale", 5: "luxury"}
_AVOIDING = {
    "morning": {"depart_after": "12:00"},
    "evening": {"depart_before": "18:00"},
    "night": {"depart_after": "06:00", "depart_before": "21:00"},
}
_AROUND = timedelta(hours=1)
_NAME = rf"(?:[A-Z][\w'-]+(?: [A-Z][\w'-]+){{1,2}}|[{HAN}]{{2,4}}?(?=$|[^{HAN}]|[和跟与]))"
_TRAVELLERS = re.compile(
    r"(?:(?i:passengers?|travell?ers?|names?)(?: names?)?(?: is| are|:)|(?i:in the name of)|"
    r"(?<!\w)for(?= [A-Z]\w+ [A-Z])|(?:乘客|乘机人|旅客|名字|姓名)(?:是|为|叫|[:：]))\s*"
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
        others = sum(1 if m.value == "one" else 2 for m in company) + children
        others = max(others, said.last("others") or 0)
        together = any(said.follows("together", m) or said.precedes("together", m) for m in company)
        if said.has("party"):
            count = int(said.last("party"))
        elif others and (together or children or said.has("others")):
            count = 1 + others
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
    held = scene.held.get(slot, scene.booked_count or (1 if scene.continuing else None))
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


def departure_window(scene: Scene) -> Slots:
    said, slots = scene.said, dict[str, JsonValue]()
    times = said.all("time")
    for time in times:
        if said.follows("not_after", time) or said.precedes("not_after", time):
            slots["depart_before"] = str(time.value)
        elif said.follows("not_before", time) or said.precedes("not_before", time):
            slots["depart_after"] = str(time.value)
    if len(times) == 2 and said.joins("range", *times):
        slots = {"depart_after": str(times[0].value), "depart_before": str(times[1].value)}
    elif times and not slots:
        slots = _window(_minutes(times[0]) - _AROUND, _minutes(times[0]) + _AROUND)
    elif not times:
        slots = words(scene, "time_of_day") or _earlier_or_later(scene)
        for unwanted in (m.value for m in said.rejected if m.kind == "time_of_day"):
            slots = slots if slots.get("time_of_day") else dict(_AVOIDING.get(unwanted, {}))
    stale = ("time_of_day", "depart_after", "depart_before") if slots else ()
    return {slot: None for slot in stale if slot in scene.held} | slots


def _earlier_or_later(scene: Scene) -> Slots:
    """Than the flight that is chosen or booked; failing that, than the middle of the day."""
    said = scene.said
    if not said.has("shift") or said.all("days", "nights", "date") or not said.says("time_shift"):
        return {}
    chosen = scene.held.get("offer")
    flight = Offer.model_validate(chosen) if isinstance(chosen, dict) else None
    start = known.start if (known := flight or scene.booking(scene.held.get("booking"))) else None
    later = said.last("shift") == "later"
    if not isinstance(start, datetime):
        return {"depart_after" if later else "depart_before": "12:00"} if scene.continuing else {}
    at, step = timedelta(hours=start.hour, minutes=start.minute), timedelta(minutes=1)
    return _window(at + step, None) if later else _window(None, at - step)


def _minutes(time: Mention) -> timedelta:
    hour, minute = str(time.value).split(":")
    return timedelta(hours=int(hour), minutes=int(minute))


def _window(after: timedelta | None, before: timedelta | None) -> Slots:
    return {
        slot: "{:02}:{:02}".format(*divmod(min(max(int(at.total_seconds()) // 60, 0), 1439), 60))
        for slot, at in (("depart_after", after), ("depart_before", before))
        if at is not None
    }


def rental_times(scene: Scene) -> Slots:
    said, slots = scene.said, dict[str, JsonValue]()
    for time in said.all("time"):
        # "Back on Friday at 5pm": the cue stands before the day.
        day = next((d for d in said.all("date") if 0 <= time.start - d.end <= 4), time)
        back = said.follows("end", day) or said.precedes("end", time)
        slot = "return_time" if back or "pickup_time" in slots else "pickup_time"
        scene.hear(slots, slot, time, str(time.value))
    return slots


def tier(scene: Scene) -> Slots:
    by_stars = _TIERS_BY_STARS.get(scene.said.last("stars"))
    return {"tier": by_stars} if by_stars else words(scene, "tier")


def car_class(scene: Scene) -> Slots:
    roomy = (scene.said.last("seater") or scene.said.last("people") or 0) > 5
    return words(scene, "car_class") or ({"car_class": "van"} if roomy else {})


def hotel_name(said: Utterance) -> str | None:
    if said.has("brand"):
        return str(said.last("brand"))
    match = _HOTEL_NAME.search(said.typed())
    name = next(filter(None, match.groups())) if match else None
    return name if name and not _is_mentioned(said, name) else None


def travellers(said: Utterance) -> list[JsonValue]:
    match = _TRAVELLERS.search(said.typed())
    names = re.split(r"\s*(?:[,，、和跟与&]|\band\b)\s*", match[1]) if match else []
    return [name for name in names if name and not _is_mentioned(said, name)]


def _is_mentioned(said: Utterance, name: str) -> bool:
    values = (
        m for m in said.mentions if m.kind in ("place", "landmark", "date", "carrier", "cabin")
    )
    return any(said.typed(m) in name or name in said.typed(m) for m in values)
