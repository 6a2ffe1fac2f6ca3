"""Searches and answers, from a question to its reply. Caches sit in front of both."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal, TypeVar

from pydantic import BaseModel

from tripdesk_policy.answering.evidence import Evidence, weigh
from tripdesk_policy.answering.quoting import Quotation, excerpt, quote
from tripdesk_policy.answering.writing import Writer
from tripdesk_policy.documents.store import digest_of, is_private
from tripdesk_policy.language import language_of
from tripdesk_policy.models.cross_encoder import CrossEncoder
from tripdesk_policy.retrieval.follow_ups import standalone
from tripdesk_policy.retrieval.fusion import Ranking
from tripdesk_policy.retrieval.paraphrasing import wordings
from tripdesk_policy.retrieval.pipeline import Pipeline, Search
from tripdesk_policy.settings import PolicySettings
from tripdesk_policy.terms import ideas
from tripdesk_policy.wording import wording
from tripdesk_shared.blocked_terms import BlockedTerms
from tripdesk_shared.cache import Cache
from tripdesk_shared.chat_model import ChatModel
from tripdesk_shared.contracts.common import Citation
from tripdesk_shared.contracts.policy import (
    Answer,
    FileAnswerRequest,
    FileSearchRequest,
    Hit,
    Passage,
    Question,
    SearchReply,
    StageRanking,
)
from tripdesk_shared.errors import Invalid, Unavailable

Reply = TypeVar("Reply", bound=BaseModel)
Shown = TypeVar("Shown", bound=Passage)

# Below this nothing was found that a language model could answer from.
WORTH_A_MODEL_CALL = 0.02
TUNING = ("embedding", "rerank", "english_rerank", "answer_threshold", "llm_model")


class Librarian:
    def __init__(
        self, settings: PolicySettings, pipeline: Pipeline, judge: CrossEncoder, model: ChatModel
    ) -> None:
        self.cache = Cache("policy", settings)
        self._settings = settings
        self._pipeline = pipeline
        self._judge = judge
        self._blocked = BlockedTerms.load(settings)
        self._writer = Writer(model, self._blocked) if model.configured else None
        self._running: dict[tuple[object, ...], asyncio.Task[bytes]] = {}
        tuning = {name: value for name, value in settings if name.startswith(TUNING)}
        self._tuning = digest_of(repr(tuning).encode())

    async def search(
        self, collection: str, request: FileSearchRequest, *, explain: bool = False
    ) -> SearchReply:
        if self._blocked.found_in(request.query):
            raise Invalid("The query holds a term that this desk blocks.", code="blocked_term")
        search = await self._begin(collection, request)

        def hits(ranking: Ranking) -> list[Hit]:
            return [entry.hit(score) for entry, score in list(ranking.items())[: request.k]]

        async def run() -> SearchReply:
            await self._pipeline.run(search)
            return SearchReply(items=hits(search.ranking))

        if explain:
            reply = await run()
            stages = [
                StageRanking(stage=stage, items=hits(ranking), ms=round(seconds * 1000, 2))
                for stage, (ranking, seconds) in search.stages.items()
            ]
            return SearchReply(items=[self.masked(hit) for hit in reply.items], stages=stages)
        reply = await self._once(search, SearchReply, request.k, run)
        return SearchReply(items=[self.masked(hit) for hit in reply.items])

    async def answer(self, collection: str, request: FileAnswerRequest) -> Answer:
        search = await self._begin(collection, request)
        if self._blocked.found_in(search.query):
            refusal = wording("replies")["blocked"][search.language]
            return Answer(answered=False, answer=refusal, kind="blocked")
        writer = None if request.quote_only else self._writer
        answer = await self._once(
            search, Answer, bool(writer), lambda: self._answer(search, writer)
        )
        if not answer.answered and search.query != _plain(request.query) and ideas(request.query):
            # "What about pets?" may be a new subject after all.
            alone = await self.answer(collection, request.model_copy(update={"previous": None}))
            return alone.model_copy(update={"usage": alone.usage + search.usage})
        mask = self._blocked.mask
        citations = [
            c.model_copy(update={"quote": mask(c.quote), "section": mask(c.section)})
            for c in answer.citations
        ]
        # Outside the cache: a reply that was remembered cost no call.
        fresh = {"answer": mask(answer.answer), "citations": citations, "usage": search.usage}
        return answer.model_copy(update=fresh)

    def masked(self, passage: Shown) -> Shown:
        mask = self._blocked.mask
        return passage.model_copy(
            update={"text": mask(passage.text), "section": mask(passage.section)}
        )

    async def _begin(self, collection: str, question: Question) -> Search:
        snapshot = await asyncio.to_thread(self._pipeline.replica.current, collection)
        query = _plain(standalone(question.query, question.previous))
        return Search(collection, snapshot, query, question.language or language_of(question.query))

    async def _once(
        self,
        search: Search,
        kind: type[Reply],
        variant: object,
        run: Callable[[], Awaitable[Reply]],
    ) -> Reply:
        """From the cache, or from the same question already under way, or else by running it."""
        asked = (search.collection, search.snapshot.fingerprint, search.query, search.language)
        key = (kind.__name__, variant, self._tuning, *asked)
        # A traveller's own files stay out of the cache, so that erasing them leaves nothing.
        seconds = 0 if is_private(search.collection) else self._settings.policy_cache_seconds

        async def compute() -> bytes:
            try:
                if seconds and (remembered := await self.cache.get(key)):
                    return remembered
                reply = (await run()).model_dump_json().encode()
                if seconds and not search.degraded:
                    await self.cache.put(key, reply, seconds=seconds)
                return reply
            finally:
                del self._running[key]

        if key not in self._running:
            if len(self._running) >= self._settings.max_waiting_searches:
                raise Unavailable("Policy search is busy. Try again shortly.", code="overloaded")
            self._running[key] = asyncio.create_task(compute())
        return kind.model_validate_json(await asyncio.shield(self._running[key]))

    async def _answer(self, search: Search, writer: Writer | None) -> Answer:
        threshold = self._settings.answer_threshold
        found, evidence = await self._look_up(search)
        confidence = evidence[0].confidence if evidence else 0
        if writer and confidence >= WORTH_A_MODEL_CALL:
            entries = [item.entry for item in evidence]
            written = await writer.write(search.query, search.language, entries)
            search.usage += written.usage
            search.degraded |= written.interrupted
            if written.unanswered:
                return _reply(search, [], 0)
            if written.text:
                sources = (
                    Quotation(e, excerpt(e, replace(search, query=written.text), self._judge))
                    for e in written.sources
                )
                quotations = await asyncio.to_thread(list, sources)
                return _reply(search, quotations, max(confidence, threshold), written.text)
        if not evidence or confidence < threshold:
            return _reply(search, [], confidence)
        quotations = await asyncio.to_thread(quote, found, evidence, self._judge)
        return _reply(search, quotations, confidence)

    async def _look_up(self, search: Search) -> tuple[Search, list[Evidence]]:
        """The first wording that finds an answer, or else the one that came closest."""
        threshold, tried = self._settings.answer_threshold, []
        for query in wordings(search.query):
            attempt = Search(search.collection, search.snapshot, query, search.language)
            await self._pipeline.run(attempt)
            search.usage += attempt.usage
            search.degraded |= attempt.degraded
            evidence = await asyncio.to_thread(weigh, attempt, self._judge, threshold)
            tried.append((evidence[0].confidence if evidence else 0, attempt, evidence))
            if tried[-1][0] >= threshold:
                break
        return max(tried, key=lambda result: result[0])[1:]


def _plain(query: str) -> str:
    return " ".join(query.split())


def _reply(search: Search, quotes: list[Quotation], confidence: float, written: str = "") -> Answer:
    source: Literal["files", "policy"] = "files" if is_private(search.collection) else "policy"
    declined = wording("replies")["declined"][source][search.language]
    return Answer(
        answered=bool(quotes),
        answer=written or "\n".join(quotation.text for quotation in quotes) or declined,
        kind="written" if written else "quoted" if quotes else "declined",
        confidence=round(confidence, 3),
        citations=[
            Citation(
                document=quotation.entry.document,
                section=quotation.entry.section,
                page=quotation.entry.page,
                quote=quotation.text,
                source=source,
                passage_id=quotation.entry.id,
            )
            for quotation in quotes
        ],
    )
