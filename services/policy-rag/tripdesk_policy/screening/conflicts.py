"""Finds sentences that give different figures for the same thing."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tripdesk_policy.index.entry import Entry
from tripdesk_policy.language import content_words, sentences
from tripdesk_policy.models.runtime import Vectors
from tripdesk_policy.reading.splitting import SEPARATOR
from tripdesk_policy.terms import concepts
from tripdesk_policy.wording import wording
from tripdesk_shared.figures import figures

MOST_PAIRS = 60
MOST_CLAIMS_A_WORD = 200
SHARED_WORDS = 0.3
SAME_MEANING = 0.62


@dataclass(frozen=True, eq=False)
class Claim:
    entry: Entry
    sentence: str
    unit: str
    values: frozenset[object]
    shown: str
    words: frozenset[str]


def conflicts(
    document_ids: set[str], entries: Sequence[Entry], encode: Callable[[list[str]], Vectors]
) -> Iterator[tuple[Claim, Claim]]:
    """Pairs whose first claim is in one of the documents. Words narrow them; meaning decides."""
    claims = [claim for entry in entries for claim in _claims(entry)]
    pairs = sorted(_candidates(document_ids, claims), key=lambda pair: -_overlap(*pair))
    pairs = pairs[: MOST_PAIRS * min(len(document_ids), 3)]
    texts = list({_without_figures(claim) for pair in pairs for claim in pair})
    vectors = dict(zip(texts, encode(texts), strict=True)) if texts else {}
    for one, other in pairs:
        if vectors[_without_figures(one)] @ vectors[_without_figures(other)] >= SAME_MEANING:
            yield one, other


@lru_cache(maxsize=50_000)
def _measures(sentence: str) -> tuple[tuple[str, frozenset[object], str], ...]:
    by_unit = defaultdict(list)
    for figure in figures(sentence):
        # Years are mostly dates and ages, which differ for good reasons.
        if figure.kind == "percent" or (
            figure.kind != "date" and figure.unit not in (None, "year")
        ):
            by_unit[figure.unit or "%"].append(figure)
    return tuple(
        (unit, frozenset(f.value for f in found), ", ".join(f.text.strip() for f in found))
        for unit, found in by_unit.items()
    )


def _claims(entry: Entry) -> Iterator[Claim]:
    for start, end in sentences(entry.text):
        sentence = entry.text[start:end]
        for unit, values, shown in _measures(sentence):
            words = {*content_words(sentence), *concepts(sentence)} - set(content_words(shown))
            yield Claim(entry, sentence, unit, values, shown, frozenset(words))


def _candidates(document_ids: set[str], claims: list[Claim]) -> Iterator[tuple[Claim, Claim]]:
    using = defaultdict(list)
    for claim in claims:
        for word in claim.words:
            using[claim.unit, word].append(claim)
    seen = set()
    for claim in (claim for claim in claims if claim.entry.document_id in document_ids):
        alike = (using[claim.unit, word] for word in claim.words)
        shared = Counter(o for others in alike if len(others) <= MOST_CLAIMS_A_WORD for o in others)
        for other, count in shared.most_common(10):
            pair = frozenset((claim.sentence, other.sentence))
            if count >= 2 and pair not in seen and _disagree(claim, other):
                seen.add(pair)
                yield claim, other


def _overlap(one: Claim, other: Claim) -> float:
    return len(one.words & other.words) / min(len(one.words), len(other.words))


def _disagree(one: Claim, other: Claim) -> bool:
    if one.values & other.values or _overlap(one, other) < SHARED_WORDS:
        return False
    # Within a passage, different figures are a list of cases unless the words are the same.
    if one.entry is other.entry:
        return one.words == other.words
    for mine, theirs in zip(_particulars(one), _particulars(other), strict=True):
        if mine and theirs and not mine & theirs:
            return False
    return True


def _particulars(claim: Claim) -> Iterator[set[object]]:
    """The names and opposites (domestic, international) that narrow what a claim is about."""
    yield set(re.findall(r"(?<=[a-z,:] )[A-Z][a-z]+", claim.sentence))
    for line in wording("screening")["contrasts"]:
        texts = (claim.sentence, *reversed(claim.entry.section.split(SEPARATOR)))
        named = ({word for word in line if re.search(word, t, re.IGNORECASE)} for t in texts)
        yield set(next(filter(None, named), ()))


def _without_figures(claim: Claim) -> str:
    return re.sub(r"\d[\d.,]*", "N", claim.sentence)
