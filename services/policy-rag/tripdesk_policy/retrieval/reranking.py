"""Stage 3: a closer reading of the best candidates, by cross-encoder or by a language model."""

import json
import math
import re

from tripdesk_policy.index.entry import Entry
from tripdesk_policy.index.replica import Snapshot
from tripdesk_policy.models.cross_encoder import CrossEncoder
from tripdesk_policy.retrieval.fusion import Ranking, best_first
from tripdesk_policy.retrieval.ordering import numbered
from tripdesk_policy.retrieval.parents import window
from tripdesk_policy.wording import wording
from tripdesk_shared.chat_model import ChatModel, ModelUnavailable
from tripdesk_shared.contracts.common import Language
from tripdesk_shared.contracts.conversation import Usage

CANDIDATES = 10
CONTENDERS, FOREIGN_CONTENDERS = 10, 3
# A reranker seldom overturns a larger lead in closeness.
WITHIN_REACH = 7
READING_WEIGHT = 1.5


def sigmoid(logit: float) -> float:
    return 1 / (1 + math.exp(-max(logit, -50)))


def by_cross_encoder(
    model: CrossEncoder,
    snapshot: Snapshot,
    query: str,
    language: Language,
    close: Ranking,
    fused: Ranking,
) -> Ranking:
    """Reads only the contenders, and nothing if there is but one.

    Passages in another language are read only if none in the reader's own is convincing.
    """
    best = max(close.values())
    contenders = [entry for entry, score in close.items() if score > best - WITHIN_REACH]
    own = [entry for entry in contenders if entry.language == language][:CONTENDERS]
    foreign = [entry for entry in contenders if entry.language != language]
    logits: dict[Entry, float] = {}
    for group in (own, foreign[: FOREIGN_CONTENDERS if own else CONTENDERS]):
        if len(contenders) > 1 and max(logits.values(), default=-1) < 0:
            windows = [window(entry, query, snapshot.keywords) for entry in group]
            logits.update(zip(group, model.score(query, windows), strict=True))
    unread = min(logits.values(), default=0)
    scores = {
        entry: sigmoid((score + READING_WEIGHT * logits.get(entry, unread) - 14) / 10)
        for entry, score in close.items()
    }
    return _ahead_of(fused, scores)


async def by_language_model(
    model: ChatModel, snapshot: Snapshot, query: str, fused: Ranking
) -> tuple[Ranking | None, Usage]:
    """One call scores every candidate. None if the model fails, or does not give the scores."""
    entries = list(fused)[:CANDIDATES]
    passages = numbered([window(entry, query, snapshot.keywords) for entry in entries])
    try:
        reply = await model.complete(wording("prompts")["rerank"], f"{passages}\nQuestion: {query}")
    except ModelUnavailable:
        return None, Usage()
    arrays = re.findall(r"\[[\d\s.,]*\]", reply.text)
    try:
        ratings = zip(entries, json.loads(arrays[-1]), strict=True)
        scores = {entry: 0.09 * min(rating, 10) + 0.1 * fused[entry] for entry, rating in ratings}
    except (IndexError, ValueError):
        return None, reply.usage
    return _ahead_of(fused, scores), reply.usage


def _ahead_of(fused: Ranking, scores: dict[Entry, float]) -> Ranking:
    lowest = min(scores.values())
    return best_first(scores) | {e: lowest * s * 0.99 for e, s in fused.items() if e not in scores}
