"""Filling slots by their declared type alone, as for an operator's own flow."""

import re
from collections.abc import Mapping
from datetime import date

from pydantic import JsonValue

from tripdesk_agent.catalogue import SlotSpec
from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning import bookings, filters
from tripdesk_agent.understanding.meaning.options import by_position
from tripdesk_agent.understanding.meaning.routes import marked_ends
from tripdesk_agent.understanding.meaning.scene import Scene
from tripdesk_agent.understanding.parsing.spelling import key_of
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance

_NUMBERS = (
    "number",
    "people",
    "adults",
    "children",
    "rooms",
    "nights",
    "days",
    "hours",
    "cars",
    "things",
)
_PEOPLE = re.compile("people|guests|passengers|party|persons|travellers|adults")
_ORIGIN = re.compile("origin|from|pick|depart")


def by_type(scene: Scene, specs: Mapping[str, SlotSpec]) -> Slots:
    """Each mention fills one slot: the one asked for, else the first of its type still empty."""
    slots: Slots = {}
    order = sorted(specs, key=lambda slot: (slot != scene.awaiting, slot in scene.held))
    for slot in order:
        value, spent = value_for(scene, slot, specs[slot], asked=slot == scene.awaiting)
        if value is not None:
            slots[slot] = value
            scene = scene.about(scene.said.without(spent))
    return slots


def value_for(
    scene: Scene, slot: str, spec: SlotSpec, *, asked: bool
) -> tuple[JsonValue, list[Mention]]:
    said = scene.said
    match spec.type:
        case "date":
            return _date(scene, slot, spec)
        case "number":
            return _number(scene, slot)
        case "place":
            return _place(said, slot)
        case "booking":
            one = bookings.meant(scene).one
            return (one.id if one else None), said.all("reference")
        case "boolean":
            return _boolean(said, slot, asked), []
        case "choice" | "list" if spec.choices:
            found = _choices(said, spec, asked)
            return (found or None) if spec.type == "list" else next(reversed(found), None), []
        case "list" if asked:
            parts = re.split(r"\s*(?:[,;，；、和\n]|\band\b)\s*", said.typed())
            return [part for part in parts if part], []
    return _text(said, spec, asked), []


def _date(scene: Scene, slot: str, spec: SlotSpec) -> tuple[JsonValue, list[Mention]]:
    for mention in scene.said.all("date"):
        held = scene.held.get(slot)
        near = date.fromisoformat(held) if isinstance(held, str) else None
        day = mention.value.resolve(scene.today, near=near, past=not spec.future)
        if day and not mention.value.vague:
            return day.isoformat(), [mention]
    return None, []


def _number(scene: Scene, slot: str) -> tuple[JsonValue, list[Mention]]:
    said = scene.said
    if _PEOPLE.search(slot) and (count := filters.head_count(scene, slot)) is not None:
        return count, said.all("people", "adults", "children", "party", "companion", "number")[:2]
    numbers = sorted(
        said.all(*_NUMBERS, "price", "stars", "rating"), key=lambda m: m.kind not in slot
    )
    for mention in numbers:
        negative = said.text[max(0, mention.start - 2) : mention.start].strip() == "-"
        return getattr(mention.value, "amount", mention.value) * (-1 if negative else 1), [mention]
    return None, []


def _place(said: Utterance, slot: str) -> tuple[JsonValue, list[Mention]]:
    places = said.all("place")
    marked = marked_ends(said, places).get("origin" if _ORIGIN.search(slot) else "destination")
    for mention in [marked] if marked else places:
        return mention.value.code or mention.value.city, [mention]
    return None, []


def _boolean(said: Utterance, slot: str, asked: bool) -> bool | None:
    answers = [talk for talk in said.values("talk") if talk in ("yes", "no")]
    if asked and answers:
        return "no" not in answers
    if named := re.search(rf"\b{re.escape(slot.replace('_', ' '))}\b", said.text):
        return not said.follows("lacking", Mention("", *named.span(), None))
    return None


def _choices(said: Utterance, spec: SlotSpec, asked: bool) -> list[JsonValue]:
    text = f" {key_of(said.text)} "
    found: list[tuple[int, int, str]] = []
    for choice, aliases in spec.choices.items():
        for word in filter(None, map(key_of, (choice.replace("_", " "), *aliases))):
            match = re.search(rf" {re.escape(word)}(?:e?s)? ", text)
            before = re.sub(r"(?<![a-z]) ", "", text[: match.start() + 1]) if match else ""
            if match and not said.lexicon.cues["before", "lacking"].search(before):
                found.append((match.start(), match.end(), choice))
    # "Premium economy" is not also "economy".
    whole = [
        a for a in found if not any(b[0] <= a[0] and a[1] <= b[1] and a[:2] != b[:2] for b in found)
    ]
    chosen: list[JsonValue] = [*dict.fromkeys(choice for _, _, choice in sorted(whole))]
    chosen = chosen or [
        m.value for m in said.mentions if m.word and m.value in spec.choices and asked
    ]
    if chosen or not asked:
        return chosen
    if (position := by_position(said, len(spec.choices))) and 0 < position[0] <= len(spec.choices):
        return [list(spec.choices)[position[0] - 1]]
    if said.has("talk", "any"):
        return [spec.default if spec.default is not None else next(iter(spec.choices))]
    return []


def _text(said: Utterance, spec: SlotSpec, asked: bool) -> str | None:
    typed = said.typed()
    if not spec.pattern:
        return typed if asked and typed else None
    candidates = [typed, *re.findall(r"[!-~]*[0-9A-Za-z]", typed)]
    candidates += [str(mention.value) for mention in said.all("time", "flight_no", "reference")]
    for text in candidates:
        # Unasked, a plain word would fit most patterns by chance.
        if re.fullmatch(spec.pattern, text) and (asked or re.search(r"[\d@]", text)):
            return text
    return typed if asked else None
