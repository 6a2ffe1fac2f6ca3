"""Times of day: when a flight should leave, and when a car is picked up and returned."""

from datetime import datetime, timedelta

from pydantic import JsonValue

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning.filters import words
from tripdesk_agent.understanding.meaning.periods import closes
from tripdesk_agent.understanding.meaning.scene import Scene
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance

_SLOTS = ("time_of_day", "depart_after", "depart_before")
_LIMITS = ("depart_before", "depart_after")
_AVOIDING = {
    "morning": {"depart_after": "12:00"},
    "evening": {"depart_before": "18:00"},
    "night": {"depart_after": "06:00", "depart_before": "21:00"},
}
_AROUND = timedelta(hours=1)
_STEP = timedelta(minutes=1)
_NOON = timedelta(hours=12)


def departures(scene: Scene, two_way: bool) -> Slots:
    """Of a round trip, each flight takes the hours that stand nearest to its day."""
    said = scene.said
    back = _of_the_return(scene) if two_way else []
    outward = [m for m in _hours(said) if m not in back]
    slots = _departure(scene.about(said.without(back)))
    stale = [slot for slot in _SLOTS if slots and slot in scene.held]
    returning = _departure(scene.about(said.without(outward))) if back else {}
    return dict.fromkeys(stale) | slots | {f"return_{s}": v for s, v in returning.items()}


def _hours(said: Utterance) -> list[Mention]:
    mentions = said.mentions + said.rejected
    return [mention for mention in mentions if mention.kind in ("time", "time_of_day", "shift")]


def _of_the_return(scene: Scene) -> list[Mention]:
    said = scene.said
    days, hours = said.all("date"), _hours(said)
    if len(days) > 1:
        last = next((day for day in reversed(days) if closes(said, day)), days[-1])
        return [hour for hour in hours if min(days, key=hour.gap_to) is last]
    asked = scene.awaiting in ("return_date", "return_offer") and not said.has("leg", "out")
    returns = said.has("leg", "back") or any(closes(said, day) for day in days)
    return hours if asked or returns else []


def _departure(scene: Scene) -> Slots:
    said, slots = scene.said, dict[str, JsonValue]()
    times = [time for time in said.all("time") if not said.precedes("appointment", time)]
    for time in times:
        before, after = reversed(_LIMITS) if _ruled_out(said, time) else _LIMITS
        if said.follows("not_after", time) or said.precedes("not_after", time):
            slots[before] = str(time.value)
        elif said.follows("not_before", time) or said.precedes("not_before", time):
            slots[after] = str(time.value)
    if len(times) == 2 and said.joins("range", *times):
        return {"depart_after": str(times[0].value), "depart_before": str(times[1].value)}
    if slots or (slots := _earlier_or_later(scene, times)):
        return slots
    if times:
        return _window(_minutes(times[0]) - _AROUND, _minutes(times[0]) + _AROUND)
    unwanted = [m.value for m in said.rejected if m.kind == "time_of_day"]
    slots = words(scene, "time_of_day")
    if unwanted and not slots.get("time_of_day"):
        return dict(_AVOIDING.get(unwanted[-1], {}))
    return slots


def _ruled_out(said: Utterance, time: Mention) -> bool:
    """ "I can't leave before 10" asks for what comes after."""
    start = said.text.rfind(",", 0, time.start) + 1
    end = f"{said.text},".index(",", time.end)
    return bool(said.part(start, end).says("unable"))


def _earlier_or_later(scene: Scene, times: list[Mention]) -> Slots:
    """Than the time named, the flight chosen or booked, the hours listed, or else noon."""
    said = scene.said
    if not said.has("shift") or said.all("days", "nights") or not said.says("time_shift"):
        return {}
    if (times or said.all("date", "time_of_day")) and not objects_to_the_hour(said):
        return {}
    later = said.last("shift") == "later"
    limited = any(slot.removeprefix("return_") in _SLOTS for slot in scene.held)
    narrowed = scene.situation.options if limited else ()
    known = [scene.subject] if scene.subject else narrowed
    hours = [_minutes(time) for time in times[:1]] or [
        timedelta(hours=flight.start.hour, minutes=flight.start.minute)
        for flight in known
        if isinstance(flight.start, datetime)
    ]
    if hours:
        return _window(max(hours) + _STEP, None) if later else _window(None, min(hours) - _STEP)
    if not scene.continuing:
        return {}
    return _window(_NOON, None) if later else _window(None, _NOON)


def objects_to_the_hour(said: Utterance) -> bool:
    """ "7am is too early" names the hour that is not wanted."""
    hours = said.all("time", "time_of_day", "date")
    complaint = said.says("wrong_hour")
    return bool(complaint and all(hour.start < complaint.end() for hour in hours))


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
