"""A cheap second opinion on the fused candidates, which decides whom the reranker must read.

Ranks forget how close a race was, and BM25 forgets the order of words. This remembers both.
"""

import re
from functools import lru_cache

from tripdesk_policy.index.entry import in_context
from tripdesk_policy.index.keywords import KeywordIndex
from tripdesk_policy.language import content_words, stem, words
from tripdesk_policy.retrieval.fusion import Ranking, best_first
from tripdesk_policy.wording import wording

CANDIDATES = 24
# A cross-encoder's logit is added to this score with `reranking.READING_WEIGHT`.
KEYWORD_WEIGHT, VECTOR_WEIGHT, COVERAGE_WEIGHT, PHRASE_WEIGHT = 6, 12, 6, 12


def closeness(
    query: str, index: KeywordIndex, keywords: Ranking, vectors: Ranking, fused: Ranking
) -> Ranking:
    asked = _stems(_as_addressed(query)).split()
    pairs, triples = (
        {f" {' '.join(asked[at : at + size])} " for at in range(len(asked) - size + 1)}
        for size in (2, 3)
    )
    rarities = {f" {word} ": index.rarity(word) for word in content_words(query)}
    farthest = min(vectors.values(), default=0)
    scores = {}
    for entry in list(fused)[:CANDIDATES]:
        text = _stems(in_context(entry.section, entry.text))
        phrases = sum(sum(p in text for p in some) / max(len(some), 3) for some in (pairs, triples))
        coverage = sum(r for word, r in rarities.items() if word in text) / (
            sum(rarities.values()) or 1
        )
        scores[entry] = (
            KEYWORD_WEIGHT * keywords.get(entry, 0)
            + VECTOR_WEIGHT * vectors.get(entry, farthest)
            + COVERAGE_WEIGHT * coverage
            + PHRASE_WEIGHT * phrases
        )
    return best_first(scores)


def _as_addressed(query: str) -> str:
    """A traveller asks "can I change my flight"; a policy says "you can change your flight"."""
    persons = wording("words")["second_person"]
    return re.sub(r"[a-z]+", lambda word: persons.get(word[0], word[0]), query.lower())


@lru_cache(maxsize=2000)
def _stems(text: str) -> str:
    return f" {' '.join(map(stem, words(text)))} "
