"""Where, when and for how long, in a request that is all free text."""

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress

from tripdesk_planner.places.site import City, has_chinese
from tripdesk_planner.wishes.lexicon import clauses, pattern, says
from tripdesk_planner.words import data_file
from tripdesk_shared.figures import Figure, figures

SATURDAY = 5


def city_in(text: str, cities: Sequence[City]) -> City | None:
    """The first one named, unless it is only where the traveller comes from."""
    found = []
    for city in cities:
        for name in (city.name_en, city.name_zh, *city.aliases):
            spelling = "['’ ]?".join(map(re.escape, re.split("['’ ]", name)))
            edges = spelling if has_chinese(name) else rf"(?<![a-z]){spelling}(?![a-z])"
            for match in re.finditer(edges, text, re.I):
                leaving = text[: match.start()].lower().endswith(("from ", "从"))
                found.append((leaving, match.start(), city))
    return min(found, key=lambda entry: entry[:2])[2] if found else None


def plain(text: str) -> str:
    return " , ".join(clause.text for clause in clauses(text, None))


def length_in(text: str) -> int | None:
    """`text` has been through `plain`, as for `start_in`."""
    found = figures(pattern("day").sub(" ", text))
    for unit, more in (("day", 0), ("night", 1)):
        if counts := [f for f in found if f.kind == "count" and f.unit == unit]:
            return int(float(str(counts[0].value))) + more
    lengths = {"a_week": 7, "weekend": 2, "a_day": 1}
    return next((days for key, days in lengths.items() if says(f"dates.{key}", text)), None)


def dates_in(text: str, today: dt.date) -> list[dt.date]:
    """A date with no year is the next such day."""
    dates = []
    found = figures(text)
    for figure in found:
        match figure:
            case Figure("date", (int(month), int(day)), year):
                with suppress(ValueError):
                    date = dt.date(int(year or today.year), month, day)
                    dates.append(date if year or date >= today else date.replace(date.year + 1))
    if dates:
        return sorted(date for date in dates if 2000 <= date.year < 2100)
    for ahead, words in data_file("lexicon")["dates"]["days_ahead"].items():
        if re.search(words, text, re.I):
            return [today + dt.timedelta(ahead)]
    weekdays = [int(str(figure.value)) for figure in found if figure.kind == "weekday"]
    weekdays += [SATURDAY] if says("dates.weekend", text) else []
    if says("dates.next_week", text):
        return [today + dt.timedelta(7 - today.weekday() + next(iter(weekdays), 0))]
    return [
        today + dt.timedelta((weekday - today.weekday() - 1) % 7 + 1) for weekday in weekdays[:1]
    ]
