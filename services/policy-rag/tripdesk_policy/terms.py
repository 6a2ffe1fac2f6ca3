"""The terms that BM25 counts, and the ideas that an answer to a question must touch."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from tripdesk_policy.language import HAN, content_words, stem, words
from tripdesk_policy.wording import wording

LONGEST_PHRASE = 3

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
    return [concept for _, meanings in _phrases(text) for concept in meanings]


def ideas(question: str) -> list[str]:
    """What a question is about: its concepts, and the other words that name something."""
    found: list[str] = []
    for phrase, meanings in _phrases(question):
        found += meanings or [w for w in content_words(phrase) if _names_something(w)]
    return list(dict.fromkeys(found))


def _names_something(word: str) -> bool:
    if word in _asking() or word[0].isdigit() or (len(word) == 1 and word.isascii()):
        return False
    return not all(character in _asking() for character in word)


def _phrases(text: str) -> Iterator[tuple[str, list[str]]]:
    """The text in pieces, each with the concepts it stands for, if any."""
    glossary = _glossary()
    tokens = words(text)
    stems = [stem(token) for token in tokens]
    at = 0
    while at < len(tokens):
        for length in range(LONGEST_PHRASE, 0, -1):
            phrase = "".join(stems[at : at + length])
            if phrase in glossary:
                yield phrase, glossary[phrase]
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
    for concept, phrases in wording("words")["concepts"].items():
        for key in {"".join(map(stem, words(phrase))) for phrase in phrases.split(",")}:
            meanings[key].append(f"#{concept}")
    return dict(meanings)


@cache
def _asking() -> frozenset[str]:
    lists = wording("words")
    return frozenset(map(stem, f"{lists['asking']} {lists['stop']}".split()))
