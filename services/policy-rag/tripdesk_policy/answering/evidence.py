"""Decides which passage answers a question, and whether any does.

A cross-encoder alone is fooled by a passage on the right topic that lacks the thing asked about,
so the question's ideas must also be found in the passage.
"""

import re
from dataclasses import dataclass, replace

from tripdesk_policy.index.entry import Entry, in_context
from tripdesk_policy.language import content_words, language_of, sentences, stem
from tripdesk_policy.models.cross_encoder import CrossEncoder
from tripdesk_policy.reading.splitting import SEPARATOR
from tripdesk_policy.retrieval.parents import window
from tripdesk_policy.retrieval.pipeline import Search
from tripdesk_policy.retrieval.reranking import sigmoid
from tripdesk_policy.terms import CONCEPT, concepts, ideas, kinds, touched
from tripdesk_policy.wording import wording
from tripdesk_shared.contracts.common import Language

CANDIDATES, FOREIGN_CANDIDATES = 4, 2
STORY_WEIGHT = 0.35
COMMON_SIMILARITY = 0.4
MOST_COVERED = 3


@dataclass(frozen=True)
class Evidence:
    entry: Entry
    covered: frozenset[str]
    confidence: float


def weigh(search: Search, model: CrossEncoder, threshold: float) -> list[Evidence]:
    """Best first. Another language is tried only if the reader's own has no answer."""
    found: list[Evidence] = []
    weights = idea_weights(search)
    for own in (True, False):
        entries = [e for e in search.ranking if (e.language == search.language) == own]
        entries = entries[: FOREIGN_CANDIDATES if found else CANDIDATES]
        windows = [window(entry, search.query, search.snapshot.keywords) for entry in entries]
        logits = model.score(search.query, windows)
        for rank, (entry, logit) in enumerate(zip(entries, logits, strict=True), len(found)):
            covered = touched(weights, in_context(entry.section, entry.text))
            odds = _log_odds(search, weights, covered, entry, logit) - 0.3 * min(rank, 3)
            found.append(Evidence(entry, covered, sigmoid(odds)))
        if any(evidence.confidence >= threshold for evidence in found):
            break
    found.sort(key=lambda evidence: -evidence.confidence)
    return _in_own_language(found, search.language)


def _in_own_language(found: list[Evidence], language: Language) -> list[Evidence]:
    """Where a foreign passage wins and the reader's language has its twin, the twin stands in.

    A twin covers the same subject, or has the very same figures, as a translation does.
    """
    if found and found[0].entry.language != language:
        subject = found[0].covered - set(wording("words")["broad"])
        figures = _figures(found[0].entry)
        for twin in (evidence for evidence in found if evidence.entry.language == language):
            if (subject and subject <= twin.covered) or (
                figures and figures == _figures(twin.entry)
            ):
                rest = [evidence for evidence in found if evidence is not twin]
                return [replace(twin, confidence=found[0].confidence), *rest]
    return found


def _figures(entry: Entry) -> set[str]:
    return set(re.findall(r"\d+", entry.text))


def _log_odds(
    search: Search, weights: dict[str, float], covered: frozenset[str], entry: Entry, logit: float
) -> float:
    """The coefficients are rounded from a logistic fit on the benchmark's tuning questions.

    An unknown word costs only its share of the question: it is more often the traveller's way
    of putting things than the subject.
    """

    def share(text: str) -> float:
        return sum(weights[idea] for idea in touched(covered, text)) / (sum(weights.values()) or 1)

    heading = entry.section.rpartition(SEPARATOR)[2]
    in_one_sentence = max(share(f"{heading}\n{entry.text[a:b]}") for a, b in sentences(entry.text))
    missing = weights.keys() - covered
    # A travel concept that no document has is surely the subject; an unknown word may be chatter.
    alien = {i for i in missing if i.startswith(CONCEPT) and i not in search.snapshot.keywords}
    similar, _ = search.stages["vectors"]
    behind = max(similar.values(), default=0) - similar.get(entry, 0)
    by_ideas = 4 * in_one_sentence + share(heading) + 0.17 * logit - 6 * behind - 2.25
    by_ideas += 1.4 * min(sum(weights[idea] for idea in covered), MOST_COVERED)
    by_ideas -= 2 * sum(weights[idea] for idea in alien) + _names_a_rival(missing, entry)
    by_models = logit - 5
    if entry.language != language_of(search.query):
        # Only the glossary's words match across languages, so the models may decide alone sooner.
        by_models = logit - 1 + 10 * _lead_in_similarity(search, entry)
    return max(by_ideas, min(by_models, 2))


def _lead_in_similarity(search: Search, entry: Entry) -> float:
    """Over every passage in the question's language, and over what any two travel texts share."""
    similar, _ = search.stages["vectors"]
    rivals = [score for other, score in similar.items() if other.language != entry.language]
    return max(similar.get(entry, 0) - max([*rivals, COMMON_SIMILARITY]), 0)


def _names_a_rival(missing: set[str], entry: Entry) -> bool:
    """Asked about changes, a passage about cancellations is not merely incomplete but wrong."""
    held = set(concepts(in_context(entry.section, entry.text)))
    return any(kind & missing - set(wording("words")["broad"]) and kind & held for kind in kinds())


def idea_weights(search: Search) -> dict[str, float]:
    """Rare ideas count most. Those of the traveller's story count less than the question's own."""
    keywords = search.snapshot.keywords
    clauses = re.findall(r"[^.,;!?。，；！？]+[?？]?", search.query)
    asking = " ".join(c for c in clauses if re.search(wording("replies")["asks"], c, re.IGNORECASE))
    asked = ideas(asking)
    if all(idea in wording("words")["broad"] for idea in asked):
        asked = ideas(search.query)
    weights = {}
    for idea in ideas(search.query) or content_words(search.query):
        weight = 0.2 + keywords.rarity(idea if idea.startswith(CONCEPT) else stem(idea))
        if len(idea) == 1 or idea in wording("words")["broad"]:
            weight *= 0.5
        weights[idea] = weight * (1 if idea in asked or not asked else STORY_WEIGHT)
    return weights
