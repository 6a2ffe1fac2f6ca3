"""Which day starts and which ends, and how dates are moved."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from tripdesk_agent.commands import Slots
from tripdesk_agent.understanding.meaning.scene import Scene, day_of
from tripdesk_agent.understanding.parsing.days import Day
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance

_MAX_DAYS = 9999
"""More than any flow accepts, and few enough for date arithmetic."""

_INTO_A_MONTH = {"mid": 10, "late": 20, "中旬": 10, "下旬": 20}

Span = tuple[date | None, date | None]


def period(scene: Scene, first: str, last: str | None = None, booked: Span = (None, None)) -> Slots:
    """Fills the slots named `first` and `last`. `booked` is the period that is being changed."""
    said = scene.said
    old_start = scene.held_date(first) or booked[0]
    old_end = (scene.held_date(last) if last else None) or booked[1]
    start, end = _ends(scene, last, old_end)
    listed, _ = shown_period(scene) or (None, None)
    slots: Slots = {}
    day = _first_day(scene, start.value, old_start, first) if start else None
    if day and end and (end.value.days_after or 0) < 0:
        # "It is on the 12th, and I must be there the day before."
        day, end = end.value.resolve(scene.today, after=day), None
    if start and day:
        scene.hear(slots, first, start, day.isoformat())
        if start.value.length and last == "end" and not said.all("nights", "days"):
            slots[last] = (day + timedelta(start.value.length)).isoformat()
    if end and last and (until := _last_day(scene, end.value, day or old_start or listed)):
        last_night = last == "end" and said.precedes("that_night", end)
        scene.hear(slots, last, end, (until + timedelta(last_night)).isoformat())
    if not slots and not (old_start or listed) and scene.intent != "change":
        # "In March" and "next week" begin the search there.
        for vague in (m for m in said.all("date")[:1] if m.value.vague):
            words = said.text[vague.start : vague.end + 2]
            part = next((days for word, days in _INTO_A_MONTH.items() if word in words), 0)
            if (day := vague.value.resolve(scene.today)) and day + timedelta(part) > scene.today:
                slots[first] = (day + timedelta(part)).isoformat()
    if not slots and said.has("talk", "soon"):
        slots[first] = scene.today.isoformat()
    if not slots and scene.awaiting == first and said.has("talk", "any"):
        slots[first] = (scene.today + timedelta(1)).isoformat()
    return slots


def _first_day(scene: Scene, said: Day, old: date | None, slot: str) -> date | None:
    """In the city just spoken of, "the 20th" is the one in the month of that trip."""
    focus, cities = scene.situation.focus, {place.city for place in scene.said.values("place")}
    there = focus.city in cities or not (cities or scene.said.has("product", "flight"))
    on_that_trip = said.day and there and len(cities) < 2 and slot != "start_date"
    near = old or (focus.start if on_that_trip else None)
    return said.resolve(scene.today, near=near)


def _last_day(scene: Scene, said: Day, start: date | None) -> date | None:
    until = said.resolve(scene.today, after=start)
    if start and until and until <= start and (said.days_ahead or 0) > 2:
        # 三天后, of a return, counts from the departure.
        return start + timedelta(said.days_ahead or 0)
    if start and until and (until - start).days > 300:
        # "March 8 to March 5" is a slip to point out, and not a stay of a year.
        return said.resolve(scene.today)
    return until


def shown_period(scene: Scene) -> tuple[date, date] | None:
    """The dates of the offers listed, which the flow may have assumed."""
    options = scene.situation.options if scene.continuing else ()
    return (day_of(options[0].start), day_of(options[0].end)) if options else None


def _ends(scene: Scene, last: str | None, old_end: date | None) -> tuple[Mention | None, ...]:
    said = scene.said
    days = [day for day in said.all("date") if not day.value.vague]
    others = [
        second for first, second in pairwise(days) if said.joins("alternative", first, second)
    ]
    days = [day for day in days if day not in others]
    if len(days) > 2:
        # "A weekend away, Friday to Sunday."
        days = [day for day in days if not day.value.length]
    if not days and scene.awaiting in ("date", "start", "start_date"):
        days = [day for day in said.all("date") if day.value.day is None] or _bare_day(said)
    elif not days and scene.awaiting == last and last:
        days = _bare_day(said)
    if not days:
        return None, None
    closing = [day for day in days if closes(said, day)]
    opening = [day for day in days if day not in closing]
    if len(days) > 1:
        start = opening[0] if opening else days[0]
        return start, closing[-1] if closing else opening[1]
    wrong = [m.value.resolve(scene.today, near=old_end) for m in said.rejected if m.kind == "date"]
    asked = scene.awaiting in (last, "return_offer") and not (
        said.follows("start", days[0]) or said.has("leg", "out")
    )
    is_end = closing or asked or (old_end and old_end in wrong)
    return (None, days[0]) if is_end and last else (days[0], None)


def closes(said: Utterance, day: Mention) -> bool:
    if said.precedes("end", day):
        return True
    return said.follows("end", day) and not said.precedes("start", day)


def _bare_day(said: Utterance) -> list[Mention]:
    numbers = [m for m in said.all("number", "ordinal") if m.value in range(1, 32)]
    return [Mention("date", m.start, m.end, Day(day=m.value)) for m in numbers[:1]]


@dataclass(frozen=True)
class Move:
    shift: int = 0
    stretch: int = 0
    length: int | None = None
    """The number of nights or days, where it is stated outright."""


def move_of(said: Utterance) -> Move:
    """ "Two days later" shifts, "two more nights" stretches, and "two nights" is a length."""
    shift = stretch = 0
    length = None
    for amount in said.all("days", "nights"):
        count = min(int(amount.value), _MAX_DAYS)
        word = min(said.all("shift", "stretch"), key=amount.gap_to, default=None)
        if said.follows("late", amount) or said.follows("early", amount):
            word = Mention("shift", 0, 0, "later" if said.follows("late", amount) else "earlier")
        elif word and (word.gap_to(amount) > 40 or said.follows("length", amount)):
            word = None
        if word is None and said.follows("by", amount):
            word = Mention("shift", 0, 0, "later")
        if word is None:
            length = count if length is None or amount.kind == "nights" else length
            continue
        count *= -1 if word.value in ("earlier", "shorter") else 1
        if word.kind == "stretch" or said.says("departure"):
            stretch = count
        else:
            shift = count
    return Move(shift, stretch, length)


def moved(scene: Scene, slots: tuple[str, ...], days: int) -> Slots:
    """The held dates among `slots`, each so many days later."""
    held = {slot: scene.held_date(slot) for slot in slots}
    return {slot: (day + timedelta(days)).isoformat() for slot, day in held.items() if day}
