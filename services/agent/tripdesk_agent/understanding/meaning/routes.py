"""Which place is the origin, which the destination, and what "there" means."""

import re
from itertools import pairwise

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning.scene import Scene
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance, blanked
from tripdesk_shared.contracts.conversation import Heard

_ENDS = ("origin", "destination")


def route(scene: Scene) -> Slots:
    said = scene.said
    places = [place for place in said.all("place") if not said.follows("via", place)]
    roles = marked_ends(said, places)
    loose = [place for place in places if place not in roles.values()]
    for role in _open_ends(scene, roles, len(loose)):
        if loose:
            roles[role] = loose.pop(0)
    slots: Slots = {}
    for role, mention in roles.items():
        slots[role] = mention.value.code or mention.value.city
        scene.heard[role] = Heard(text=said.typed(mention), value=mention.value.city)
    if said.has("point", "there") and (city := scene.situation.focus.city):
        there = said.all("point")[0]
        role = "origin" if said.follows("origin", there) else "destination"
        if city not in slots.values() and city not in map(scene.held.get, _ENDS):
            slots.setdefault(role, city)
    if said.has("point", "home") and (home := scene.situation.preferences.home_airport):
        role = "origin" if said.follows("origin", said.all("point")[-1]) else "destination"
        if not scene.held.get(role):
            slots.setdefault(role, home)
    for end, other in (_ENDS, _ENDS[::-1]):
        # "No, from Paris": what was taken for the destination is the origin.
        if end in slots and slots[end] == scene.held.get(other):
            slots.setdefault(other, scene.held.get(end))
    if said.says("reversal") and not slots and all(map(scene.held.get, _ENDS)):
        return {"origin": scene.held["destination"], "destination": scene.held["origin"]}
    return slots


def marked_ends(said: Utterance, places: list[Mention]) -> dict[str, Mention]:
    """The ends that the wording itself marks. In "from A to B and back to A", the first count."""
    roles: dict[str, Mention] = {}
    for first, second in pairwise(places):
        dashed = not re.search(r"\w", said.text[first.end : second.start])
        if said.joins("route", first, second) and (
            dashed or not said.follows("destination", first)
        ):
            return {"origin": first, "destination": second}
    for place in places:
        if said.follows("origin", place) or said.precedes("origin", place):
            roles.setdefault("origin", place)
        elif said.follows("destination", place):
            roles.setdefault("destination", place)
        elif said.precedes("onward", place):
            roles.setdefault("origin", place)
    return roles


def _open_ends(scene: Scene, roles: dict[str, Mention], loose: int) -> list[str]:
    """The ends that unmarked places fill, in order."""
    unfilled = [end for end in _ENDS if end not in roles]
    if loose != 1 or len(unfilled) < 2:
        return unfilled
    for wrong in (m.value for m in scene.said.rejected if m.kind == "place"):
        for end in _ENDS:
            if scene.held.get(end) in (wrong.city, wrong.code or wrong.city):
                return [end]
    if scene.awaiting in _ENDS:
        return [str(scene.awaiting)]
    return ["origin" if _fills_in_a_form(scene) else "destination"]


def _fills_in_a_form(scene: Scene) -> bool:
    """Values alone, as in "Oslo Friday two seats", follow a search form: the origin comes first."""
    said, situation = scene.said, scene.situation
    if scene.continuing or situation.preferences.home_airport or not said.text.isascii():
        return False
    rest = blanked(said.text, ((mention.start, mention.end) for mention in said.mentions))
    details = said.all("date", "people", "cabin", "carrier")
    return len(details) > 1 and not said.all("product", "act") and not re.search("[a-z]", rest)


def city(scene: Scene, slot: str = "city") -> Slots:
    """Where a stay, rental or outing is. A city beats a region, and "in Rome" beats "from Oslo"."""
    said = scene.said
    places = sorted(
        said.all("place", "landmark"),
        key=lambda place: (
            place.value.region,
            said.follows("origin", place) and not said.has("product", "car"),
            place.kind == "landmark",
            said.follows("destination", place) and not said.follows("stay", place),
        ),
    )
    slots: Slots = {}
    if places:
        scene.hear(slots, slot, places[0], places[0].value.city)
    elif said.has("point", "there") and scene.situation.focus.city:
        slots[slot] = scene.situation.focus.city
    return slots
