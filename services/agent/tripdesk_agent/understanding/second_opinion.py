"""A sentence encoder's view of an unsure turn. It knows words that no example has."""

import asyncio
import io
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tripdesk_agent.understanding import cache
from tripdesk_agent.understanding.learning.classifier import Vector, softmax
from tripdesk_agent.understanding.learning.examples import Example
from tripdesk_shared.errors import ApiError

Embed = Callable[[list[str]], Awaitable[Sequence[Sequence[float]]]]

log = logging.getLogger(__name__)

WAIT_SECONDS = 1.5
RETRY_SECONDS = 15.0
_BATCH = 32
_MAX_CHARS = 400
_PROBE = "A sentence whose vector tells one encoder from another."
_RIDGE = 0.3
# The classifier's log odds, a ridge regression on the vectors, and the two nearest examples.
_OWN, _REGRESSION, _NEAREST = 0.5, 3.0, 8.0


@dataclass(frozen=True)
class _Index:
    probe: Vector
    vectors: Vector
    rows: dict[str, list[int]]
    regression: Vector


class SecondOpinion:
    def __init__(self, embed: Embed, examples: Callable[[], list[Example]], path: Path) -> None:
        self._embed, self._examples, self._path = embed, examples, path
        self._index: _Index | None = None

    async def warm_up(self) -> None:
        """Returns once the examples have vectors, however long the encoder is away."""
        examples = await asyncio.to_thread(self._examples)
        # Every other example does nearly as well as all, for half the encoder's time.
        examples = [e for at, e in enumerate(examples) if at % 2 == 0 or e.operators]
        while self._index is None:
            try:
                vectors = await self._vectors([_PROBE, *(e.text for e in examples)])
                self._index = await asyncio.to_thread(_indexed, examples, vectors)
            except ApiError as error:
                log.debug("The encoder is not available: %s", error.code)
                await asyncio.sleep(RETRY_SECONDS)
        log.info("The second opinion is ready")

    async def revised(self, text: str, odds: dict[str, float]) -> dict[str, float] | None:
        """None when the encoder is not ready, is slow, or is no longer the same one."""
        if (index := self._index) is None:
            return None
        try:
            probe, vector = await asyncio.wait_for(self._encode([_PROBE, text]), WAIT_SECONDS)
        except (ApiError, TimeoutError):
            return None
        if not _same(probe, index.probe):
            return None
        similarity = index.vectors @ vector
        fitted = dict(zip(index.rows, vector @ index.regression, strict=True))
        scores = [
            _OWN * np.log(odds[intent] + 1e-9)
            + _REGRESSION * fitted.get(intent, 0)
            + _NEAREST * np.sort(similarity[index.rows.get(intent, [0])])[-2:].mean()
            for intent in odds
        ]
        return dict(zip(odds, softmax(np.array(scores, np.float32)).tolist(), strict=True))

    async def _encode(self, texts: list[str]) -> Vector:
        return np.array(await self._embed([text[:_MAX_CHARS] for text in texts]), np.float32)

    async def _vectors(self, texts: list[str]) -> Vector:
        (probe,) = await self._encode(texts[:1])
        if content := await asyncio.to_thread(cache.load, self._path):
            stored: Vector = np.load(io.BytesIO(content), allow_pickle=False).astype(np.float32)
            if len(stored) == len(texts) and _same(stored[0], probe):
                return stored
        batches = []
        for start in range(0, len(texts), _BATCH):
            began = time.monotonic()
            batches.append(await self._encode(texts[start : start + _BATCH]))
            # Travellers' questions share the encoder, so it is left idle half of the time.
            await asyncio.sleep(time.monotonic() - began)
        vectors, file = np.concatenate(batches), io.BytesIO()
        np.save(file, vectors.astype(np.float16))
        await asyncio.to_thread(cache.store, self._path, file.getvalue())
        return vectors


def _same(first: Vector, second: Vector) -> bool:
    return first.shape == second.shape and float(first @ second) > 0.98


def _indexed(examples: list[Example], with_probe: Vector) -> _Index:
    vectors = with_probe[1:]
    rows: dict[str, list[int]] = {}
    for row, example in enumerate(examples):
        rows.setdefault(example.intent, []).append(row)
    sums = np.stack([vectors[numbers].sum(axis=0) for numbers in rows.values()], axis=1)
    spread = vectors.T @ vectors + _RIDGE * np.eye(vectors.shape[1], dtype=np.float32)
    return _Index(with_probe[0], vectors, rows, np.linalg.solve(spread, sums).astype(np.float32))
