"""The word lists and cue patterns of `data/lexicon`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml

from tripdesk_agent.understanding.parsing.spelling import TOKEN, Speller, key_of

FOLDER = Path(__file__).parents[2] / "data" / "lexicon"

Entry = TypeVar("Entry")

# A Latin word must not begin or end in the middle of another. Chinese has no such edges.
_EDGE = r"(?:(?<![a-z])|(?![a-z]))"
_ANCHORS = {
    "before": _EDGE + r"(?:{})\s*$",
    "after": r"\s*(?:{})" + _EDGE,
    "between": r"[\s,.]*(?:{})[\s,.]*",
    "anywhere": _EDGE + "(?:{})" + _EDGE,
}


def read_list(name: str) -> Any:
    """Every value is text: "no" and "on" are words here."""
    with (FOLDER / f"{name}.yaml").open("rb") as file:
        return yaml.load(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def phrases_in(listed: str) -> list[str]:
    return [phrase.strip() for phrase in listed.split(",") if phrase.strip()]


class Phrases(Generic[Entry]):
    """Finds the entries of a table in text, longest first."""

    def __init__(self, table: Mapping[str, Entry]) -> None:
        self.table = table
        self._longest: dict[str, int] = {}
        for key in table:
            first, *rest = key.split(" ")
            self._longest[first] = max(self._longest.get(first, 0), len(rest) + 1)

    def find(self, text: str, *, overlapping: bool = False) -> Iterator[tuple[int, int, Entry]]:
        tokens = [token for token in TOKEN.finditer(text) if token[0] not in "-."]
        words = [token[0] for token in tokens]
        free = 0
        for at, word in enumerate(words):
            if at < free:
                continue
            for length in range(min(self._longest.get(word, 0), len(words) - at), 0, -1):
                key = " ".join(words[at : at + length])
                if key in self.table:
                    yield tokens[at].start(), tokens[at + length - 1].end(), self.table[key]
                    if not overlapping:
                        free = at + length
                        break


class Lexicon:
    def __init__(self) -> None:
        tags: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for name in ("travel_words", "talk_words"):
            for kind, values in read_list(name).items():
                for value, listed in values.items():
                    for key in dict.fromkeys(map(key_of, phrases_in(listed))):
                        tags[key].append((kind, value))
        self.words = Phrases(dict(tags))
        self.calendar = read_list("calendar")
        self.cues = {
            (where, name): re.compile(_ANCHORS[where].format("|".join(patterns)))
            for where, named in read_list("cues").items()
            for name, patterns in named.items()
        }
        spelling = read_list("spelling")
        self.everyday = frozenset(spelling["everyday"].split())
        self.fillers = Phrases(dict.fromkeys(map(key_of, phrases_in(spelling["fillers"]))))
        meaningful = set(spelling["mended"].split())
        listed_words = {word for key in tags for word in key.split(" ")}
        pairs = spelling["traditional"].split()
        self.speller = Speller(
            meaningful,
            meaningful | listed_words | self.everyday,
            {slip: word for word, slips in spelling["slips"].items() for slip in slips.split()},
            {pair[0]: pair[1] for pair in pairs},
        )

    def values(self, phrase: str, kind: str) -> list[str]:
        """What a whole phrase stands for, as a word of that kind."""
        return [value for of, value in self.words.table.get(key_of(phrase), ()) if of == kind]
