"""Chinese and English text as sentences and words."""

import re
import threading
import unicodedata
from functools import cache, lru_cache

import rjieba
import Stemmer

from tripdesk_policy.wording import wording
from tripdesk_shared.contracts.common import Language

Span = tuple[int, int]

HAN = "\u3400-\u9fff"
LONGEST_SENTENCE = 500

_HAN = re.compile(f"[{HAN}]")
_WORD = re.compile(rf"[{HAN}]+|\d+(?:[.,:]\d+)*|[^\W\d_{HAN}]+(?:'[a-z]+)?")
_ABBREVIATIONS = r"(?<!\b[A-Za-z]\.)(?<!\b(?:No|Mr|Ms|Dr|St|vs)\.)(?<!\b(?:Mrs|Inc|Ltd|Sec|Art)\.)"
_SENTENCE_END = re.compile(
    rf"\n|[。！？]+[”’」）]*|[.!?]{_ABBREVIATIONS}[\"”’)]*(?=\s+[\"“(]?[A-Z0-9{HAN}])"
)
_NUMBERING = re.compile(r"\s*(?:Q ?)?[\d.]{1,8}")
_CLAUSE_END = re.compile(r".*[;；]|.*[,，、]|.*\s", re.DOTALL)
_stemmers = threading.local()


def weight(text: str) -> int:
    """Length in Latin letters; a Chinese character says about as much as three."""
    return len(text) + 2 * len(_HAN.findall(text))


def language_of(text: str) -> Language:
    return "zh" if len(_HAN.findall(text)) > len(re.findall("[A-Za-z]+", text)) * 0.7 else "en"


def sentences(text: str) -> list[Span]:
    """Offsets of sentences. A line ends one too, and a very long one is cut at a clause."""
    spans, start = [], 0
    for end in [*(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]:
        if end < len(text) and _NUMBERING.fullmatch(text, start, end) and text[end - 1] == ".":
            continue
        while start < end:
            stop = _cut(text, start, end)
            piece = text[start:stop]
            if piece.strip():
                spans.append((stop - len(piece.lstrip()), start + len(piece.rstrip())))
            start = stop
    return spans


def _cut(text: str, start: int, end: int) -> int:
    head = text[start : min(end, start + LONGEST_SENTENCE)]
    room = LONGEST_SENTENCE * len(head) // weight(head)
    if end - start <= room:
        return end
    clause = _CLAUSE_END.match(text, start + room // 3, start + room)
    return clause.end() if clause else start + room


def words(text: str, *, guessing: bool = True) -> list[str]:
    """Lower-case words, with Chinese segmented.

    Guessing finds names that no dictionary has, but also glues short words together, as in 得花.
    """
    found: list[str] = []
    for run in _WORD.findall(unicodedata.normalize("NFKC", text).replace("’", "'").lower()):
        found += rjieba.cut(run, guessing) if _HAN.match(run) else [run]
    return found


def content_words(text: str) -> list[str]:
    return [stem(word) for word in words(text) if word not in _stop_words()]


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    if not hasattr(_stemmers, "english"):
        _stemmers.english = Stemmer.Stemmer("english")
    return str(_stemmers.english.stemWord(word))


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(wording("words")["stop"].split())
