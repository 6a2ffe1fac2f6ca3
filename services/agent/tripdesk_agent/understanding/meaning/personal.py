"""Preferences, and the particulars of a support case."""

import re
from zoneinfo import available_timezones

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning import bookings, filters
from tripdesk_agent.understanding.meaning.scene import Scene
from tripdesk_agent.understanding.parsing.days import Day
from tripdesk_agent.understanding.parsing.spelling import key_of
from tripdesk_agent.understanding.parsing.utterance import Utterance

_ZONE = re.compile(r"[A-Za-z]+/[A-Za-z_/+-]+|UTC")
_NAMED = re.compile(r"(?:named|called|name is|name was) ([A-Z]\w+(?: [A-Z]\w+)?)|(工号\s*\w*\d+)")


def preferences(scene: Scene) -> Slots:
    said = scene.said
    found = filters.words(scene, "reply_style")
    if said.has("language"):
        found["language"] = said.last("language")
    tier = filters.tier(scene).get("tier")
    if said.has("cabin") and (said.has("product", "flight") or not said.has("product", "hotel")):
        found["cabin"] = said.last("cabin")
        tier = tier if said.has("product", "hotel") else None
    if not tier and said.has("product", "hotel") and said.has("sort", "price"):
        tier = "budget"
    if tier:
        found["hotel_tier"] = tier
    place = said.last("place")
    if said.has("preference", "timezone") or _ZONE.search(said.typed()):
        if zone := _zone(said.typed(), place.city if place else ""):
            found["timezone"] = zone
    elif place:
        found["home_airport"] = place.code or place.city
    return found


def lasting(said: Utterance) -> bool:
    """ "Always" and 以后 outlast a request; "I'd prefer business" is about this one."""
    words = (said.text[m.start : m.end] for m in said.all("topic") if m.value == "memory")
    return any(word != "prefer" for word in words)


def forgotten(scene: Scene) -> Slots:
    """The preferences that a request to forget names. None named means all."""
    return dict.fromkeys([*scene.said.values("preference"), *preferences(scene)])


def _zone(typed: str, city: str) -> str | None:
    named = _ZONE.search(typed)
    city = {"Beijing": "Shanghai"}.get(city, city)
    for zone in sorted(available_timezones()):
        last = key_of(zone.rpartition("/")[2].replace("_", " "))
        if zone.lower() == named[0].lower() if named else last == key_of(city) and "/" in zone:
            return zone
    return None


def case_details(scene: Scene) -> Slots:
    said, details = scene.said, dict[str, str | None]()
    days = [
        said.typed(mention) if mention.value.vague else _day_of_event(scene, mention.value)
        for mention in said.all("date")[:1]
    ]
    details["when"] = " ".join(filter(None, days + [str(t) for t in said.values("time")[:1]]))
    details["where"] = ", ".join(map(said.typed, said.all("place", "flight_no")))
    named = _NAMED.search(said.typed())
    people = [
        *map(said.typed, said.all("role")[:1]),
        *filter(None, named.groups() if named else ()),
    ]
    details["who"] = " ".join(people)
    outcome = said.says("outcome")
    details["outcome"] = said.typed_between(*outcome.span()) if outcome else None
    slots: Slots = {slot: value for slot, value in details.items() if value}
    named_one = said.all("product", "reference", "flight_no")
    if named_one and (one := bookings.meant(scene).one):
        slots["bookings"] = [one.id]
    cases = [intent for intent in scene.ranked if intent.startswith("case_")]
    if scene.odds[cases[0]] >= 0.25:
        slots["category"] = cases[0].removeprefix("case_")
    return slots


def _day_of_event(scene: Scene, day: Day) -> str | None:
    """Help is asked for ahead of time; everything else has already happened."""
    found = day.resolve(scene.today, past=scene.intent != "case_special_assistance")
    return found.isoformat() if found else None
