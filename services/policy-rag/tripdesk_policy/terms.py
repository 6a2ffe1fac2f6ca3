"""The terms that BM25 counts, and the ideas that an answer to a question must touch."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from tripdesk_policy.language import HAN, content_words, stem, words
from tripdesk_policy.wording import wording

CONCEPT = "#"
LONGEST_PHRASE = 4

_HAN_RUN = re.compile(f"[{HAN}]+")
_HAN_PAIR = re.compile(f"(?=([{HAN}]{{2}}))")


def terms(text: str) -> list[str]:
    """Words; pairs of words; pairs of Chinese characters, which survive a wrong segmentation;
    and the glossary's concepts."""
    content = content_words(text)
    word_pairs = [f"{a}_{b}" for a, b in pairwise(content) if a.isascii() and b.isascii()]
    character_pairs = [f"+{pair}" for pair in _HAN_PAIR.findall(text)]
    return [*content, *word_pairs, *character_pairs, *concepts(text)]


def concepts(text: str) -> list[str]:
    return [concept for _, meanings in phrases(text) for concept in meanings]


def ideas(question: str) -> list[str]:
    """What a question is about: its concepts, and the other words that name something."""
    found: list[str] = []
    for phrase, meanings in phrases(question):
        found += meanings or filter(_names_something, [phrase])
    return list(dict.fromkeys(found))


def touched(wanted: Iterable[str], text: str) -> frozenset[str]:
    """The ideas that a text holds."""
    held = {*content_words(text), *concepts(text)}
    return frozenset(i for i in wanted if stem(i) in held or i in held or _inside(i, text))


def _inside(idea: str, text: str) -> bool:
    return not idea.isascii() and idea in text


def kinds() -> list[set[str]]:
    """Sets of concepts that are alternatives to each other, such as hotel, car and excursion."""
    return [{CONCEPT + name for name in kind.split()} for kind in wording("words")["kinds"]]


def _names_something(word: str) -> bool:
    if word.isascii():
        return len(word) > 1 and word[0].isalpha() and stem(word) not in _asking()
    return word not in _asking() and not all(character in _asking() for character in word)


def phrases(text: str) -> Iterator[tuple[str, list[str]]]:
    """The text in pieces, each with the concepts it stands for, if any."""
    glossary = _glossary()
    tokens = words(text, guessing=False)
    stems = [stem(token) for token in tokens]
    at = 0
    while at < len(tokens):
        for length in range(LONGEST_PHRASE, 0, -1):
            if meanings := glossary.get("".join(stems[at : at + length])):
                yield " ".join(tokens[at : at + length]), meanings
                break
        else:
            yield from _within(tokens[at])
        at += length


def _within(word: str) -> Iterator[tuple[str, list[str]]]:
    """A Chinese compound such as 行李费 means its parts, but 退休 has nothing to do with 退."""
    if _HAN_RUN.fullmatch(word):
        glossary = _glossary()
        for cut in range(len(word) - 1, 0, -1):
            parts = (word[:cut], word[cut:])
            known = all(part in glossary or part in _asking() for part in parts)
            if known or any(len(part) > 1 and part in glossary for part in parts):
                yield from ((part, glossary.get(part, [])) for part in parts)
                return
    yield word, []


@cache
def _glossary() -> dict[str, list[str]]:
    meanings = defaultdict(list)
    for concept, listed in wording("words")["concepts"].items():
        for key in {"".join(map(stem, words(phrase))) for phrase in listed.split(",")}:
            meanings[key].append(CONCEPT + concept)
    return dict(meanings)


@cache
def _asking() -> frozenset[str]:
    lists = wording("words")
    return frozenset(map(stem, f"{lists['asking']} {lists['stop']}".split()))
