"""Finds sentences that give different figures for the same thing."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from tripdesk_policy.index.entry import Entry
from tripdesk_policy.index.keywords import KeywordIndex
from tripdesk_policy.index.replica import Snapshot
from tripdesk_policy.language import sentences, stem
from tripdesk_policy.models.runtime import Vectors
from tripdesk_policy.reading.splitting import SEPARATOR
from tripdesk_policy.retrieval.fusion import by_keywords
from tripdesk_policy.terms import ideas
from tripdesk_policy.wording import wording
from tripdesk_shared.figures import figures

MOST_PAIRS = 60
MOST_CLAIMS = 3000
NEIGHBOURS = 12
SHARED_WORDS = 0.4
SAME_MEANING = 0.62
OF_ANY_PRICE = {"#fee", "#free"}


@dataclass(frozen=True, eq=False)
class Claim:
    entry: Entry
    sentence: str
    unit: str
    values: frozenset[object]
    shown: str
    words: frozenset[str]
    subject: dict[str, float]
    """The ideas of the sentence and its heading, by rarity."""


def conflicts(
    document_ids: set[str], snapshot: Snapshot, encode: Callable[[list[str]], Vectors]
) -> Iterator[tuple[Claim, Claim]]:
    """Pairs whose first claim is in one of the documents. Words narrow them; meaning decides."""
    pairs = sorted(_candidates(document_ids, snapshot), key=lambda pair: -_overlap(*pair))
    pairs = pairs[: MOST_PAIRS * min(len(document_ids), 3)]
    texts = list({_without_figures(claim) for pair in pairs for claim in pair})
    vectors = dict(zip(texts, encode(texts), strict=True)) if texts else {}
    for one, other in pairs:
        if vectors[_without_figures(one)] @ vectors[_without_figures(other)] >= SAME_MEANING:
            yield one, other


def _measures(sentence: str) -> tuple[tuple[str, frozenset[object], str], ...]:
    by_unit = defaultdict(list)
    for figure in figures(sentence) if re.search(r"[\d一二两三四五六七八九十]", sentence) else ():
        # Years are mostly dates and ages, which differ for good reasons.
        if figure.kind == "percent" or (
            figure.kind != "date" and figure.unit not in (None, "year")
        ):
            by_unit[figure.unit or "%"].append(figure)
    return tuple(
        (unit, frozenset(f.value for f in found), ", ".join(f.text.strip() for f in found))
        for unit, found in by_unit.items()
    )


def _claims(entry: Entry, keywords: KeywordIndex) -> Iterator[Claim]:
    for start, end in sentences(entry.text):
        sentence = entry.text[start:end]
        for unit, values, shown in _measures(sentence):
            words = set(ideas(sentence)) - set(ideas(shown)) - OF_ANY_PRICE
            titled = words | set(ideas(entry.section.rpartition(SEPARATOR)[2])) - OF_ANY_PRICE
            rarities = {stem(w): 0.1 + keywords.rarity(stem(w)) for w in titled}
            yield Claim(entry, sentence, unit, values, shown, frozenset(words), rarities)


def _candidates(document_ids: set[str], snapshot: Snapshot) -> Iterator[tuple[Claim, Claim]]:
    """Each new claim against those of the passages that a search for it finds."""
    claims_of = cache(lambda entry: list(_claims(entry, snapshot.keywords)))
    entries = (entry for entry in snapshot.entries if entry.document_id in document_ids)
    seen = set()
    for claim in islice((claim for entry in entries for claim in claims_of(entry)), MOST_CLAIMS):
        for entry in islice(by_keywords(snapshot, claim.sentence), NEIGHBOURS):
            for other in claims_of(entry):
                pair = frozenset((claim.sentence, other.sentence))
                if other.unit == claim.unit and pair not in seen and _disagree(claim, other):
                    seen.add(pair)
                    yield claim, other


def _overlap(one: Claim, other: Claim) -> float:
    shared = sum(weight for word, weight in one.subject.items() if word in other.subject)
    return shared / math.sqrt(sum(one.subject.values()) * sum(other.subject.values()) or 1)


def _disagree(one: Claim, other: Claim) -> bool:
    if one.entry.language != other.entry.language:
        return False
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
