"""One search, stage by stage."""

import asyncio
import time
from dataclasses import dataclass, field

from prometheus_client import Histogram

from tripdesk_policy.index.replica import Replica, Snapshot
from tripdesk_policy.index.vectors import VectorsUnavailable
from tripdesk_policy.models.cross_encoder import CrossEncoder
from tripdesk_policy.models.encoder import Encoder, EncoderUnavailable
from tripdesk_policy.retrieval import fusion, reranking
from tripdesk_policy.retrieval.closeness import closeness
from tripdesk_policy.retrieval.expansion import expand
from tripdesk_policy.retrieval.fusion import Ranking
from tripdesk_shared.chat_model import ChatModel
from tripdesk_shared.contracts.common import Language
from tripdesk_shared.contracts.conversation import Usage
from tripdesk_shared.contracts.policy import Stage

STAGE_SECONDS = Histogram("tripdesk_search_stage_seconds", "Time in a stage of search", ["stage"])


@dataclass
class Search:
    """A query, and what the stages have made of it so far."""

    collection: str
    snapshot: Snapshot
    query: str
    language: Language
    ranking: Ranking = field(default_factory=dict)
    stages: dict[Stage, tuple[Ranking, float]] = field(default_factory=dict)
    usage: Usage = field(default_factory=Usage)
    degraded: bool = False
    """A stage could not run, so the result must not be cached."""
    _since: float = field(default_factory=time.perf_counter)

    def passed(self, stage: Stage, ranking: Ranking) -> Ranking:
        now = time.perf_counter()
        STAGE_SECONDS.labels(stage).observe(now - self._since)
        self.stages[stage] = ranking, now - self._since
        self.ranking, self._since = ranking, now
        return ranking


@dataclass(frozen=True)
class Pipeline:
    replica: Replica
    encoder: Encoder
    cross_encoder: CrossEncoder | None
    rating_model: ChatModel | None

    async def run(self, search: Search) -> None:
        if not search.snapshot.entries:
            return
        settled = await asyncio.to_thread(self._candidates, search)
        if not settled:
            search.passed("rerank", await self._rerank(search))
        search.passed("graph", expand(search.snapshot, search.ranking))

    def _candidates(self, search: Search) -> bool:
        """Whether the winner is so clear that reranking could only cost time."""
        keywords = search.passed("bm25", fusion.by_keywords(search.snapshot, search.query))
        try:
            vector = self.encoder.queries([search.query])[0]
            vectors = self.replica.nearest(search.collection, search.snapshot, vector)
        except (EncoderUnavailable, VectorsUnavailable):
            vectors, search.degraded = {}, True
        search.passed("vectors", vectors)
        fused = search.passed("fusion", fusion.fuse(keywords, vectors))
        agreed = list(keywords)[:1] == list(vectors)[:1]
        return len(fused) < 2 or fusion.lead(keywords) >= fusion.CLEAR_LEAD * (0.5 if agreed else 1)

    async def _rerank(self, search: Search) -> Ranking:
        snapshot, query, fused = search.snapshot, search.query, search.ranking
        if self.rating_model:
            rated, search.usage = await reranking.by_language_model(
                self.rating_model, snapshot, query, fused
            )
            search.degraded |= rated is None
            return rated or fused
        if self.cross_encoder:
            return await asyncio.to_thread(self._cross_encode, self.cross_encoder, search)
        return fused

    def _cross_encode(self, model: CrossEncoder, search: Search) -> Ranking:
        snapshot, query = search.snapshot, search.query
        keywords, vectors, fused = (ranking for ranking, _ in search.stages.values())
        close = closeness(query, snapshot.keywords, keywords, vectors, fused)
        return reranking.by_cross_encoder(model, snapshot, query, search.language, close, fused)
