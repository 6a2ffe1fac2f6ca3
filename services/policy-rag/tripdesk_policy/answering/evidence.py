"""Decides which passage answers a question, and whether any does.

A cross-encoder alone is fooled by a passage on the right topic that lacks the thing asked about,
so the question's ideas must also be found in it.
"""

from dataclasses import dataclass

from tripdesk_policy.index.entry import Entry, in_context
from tripdesk_policy.index.keywords import KeywordIndex
from tripdesk_policy.language import language_of
from tripdesk_policy.models.cross_encoder import CrossEncoder
from tripdesk_policy.retrieval.parents import window
from tripdesk_policy.retrieval.pipeline import Search
from tripdesk_policy.retrieval.reranking import sigmoid
from tripdesk_policy.terms import ideas, terms

CANDIDATES = 4


@dataclass(frozen=True)
class Evidence:
    entry: Entry
    covered: frozenset[str]
    confidence: float
    features: tuple[float, ...] = ()


def touched(wanted: list[str], text: str) -> frozenset[str]:
    held = set(terms(text))
    return frozenset(i for i in wanted if i in held or (not i.isascii() and i in text))


def weigh(search: Search, model: CrossEncoder, threshold: float) -> list[Evidence]:
    """Best first. Another language is tried only if the reader's own has no answer."""
    found: list[Evidence] = []
    keywords = search.snapshot.keywords
    for own in (True, False):
        entries = [e for e in search.ranking if (e.language == search.language) == own][:CANDIDATES]
        logits = model.score(search.query, [window(e, search.query, keywords) for e in entries])
        found += [
            _evidence(search.query, entry, logit, rank, keywords)
            for rank, (entry, logit) in enumerate(zip(entries, logits, strict=True))
        ]
        if any(evidence.confidence >= threshold for evidence in found):
            break
    return sorted(found, key=lambda evidence: -evidence.confidence)


def _evidence(
    query: str, entry: Entry, logit: float, rank: int, keywords: KeywordIndex
) -> Evidence:
    wanted = ideas(query)
    covered = touched(wanted, in_context(entry.section, entry.text))
    weights = {idea: 0.3 + keywords.rarity(idea) for idea in wanted}
    coverage = sum(weights[idea] for idea in covered) / (sum(weights.values()) or 1)
    unknown = sum(idea not in keywords and idea not in covered for idea in wanted)
    foreign = entry.language != language_of(query)
    score = 0.3 * logit + 6 * (coverage - 0.6) - 0.7 * unknown - 0.3 * rank
    return Evidence(entry, covered, sigmoid(score), (logit, coverage, unknown, rank, foreign))
