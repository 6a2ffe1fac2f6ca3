"""Kinds of place, from `data/categories.yaml`: their words and what is usual for each."""

import re
from dataclasses import dataclass
from functools import cache

from tripdesk_planner.words import Both, data_file
from tripdesk_shared.contracts.planner import Category


@dataclass(frozen=True)
class Kind:
    label: Both
    words: re.Pattern[str]
    minutes: int
    indoor: bool
    sight: bool


@cache
def kinds() -> dict[Category, Kind]:
    return {
        category: Kind(
            Both(*entry["label"]),
            re.compile(rf"(?<![a-z])(?:{category}|{entry['words']})(?:e?s)?(?![a-z])", re.I),
            entry["minutes"],
            entry.get("indoor", False),
            entry.get("sight", True),
        )
        for category, entry in data_file("categories")["kinds"].items()
    }


def categories_in(text: str) -> list[Category]:
    """In the order in which the text names them."""
    found = [
        (match.start(), c) for c, kind in kinds().items() if (match := kind.words.search(text))
    ]
    return [category for _, category in sorted(found)]


def category_of(label: str, name: str) -> Category:
    """The file's own word for the kind of place decides; failing that, the name does."""
    if label.lower() in kinds():
        return next(category for category in kinds() if category == label.lower())
    guessed = [category for category in categories_in(name) if kinds()[category].sight]
    return next(iter(categories_in(label) or guessed[::-1]), "other")


def looks_strenuous(category: Category, name: str) -> bool:
    return not kinds()[category].indoor and bool(
        re.search(data_file("categories")["strenuous"], name, re.I)
    )
