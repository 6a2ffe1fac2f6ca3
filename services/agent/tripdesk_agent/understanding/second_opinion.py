"""A sentence encoder's view of an unsure turn. It knows words that no example has."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

import numpy as np

from tripdesk_agent.understanding import cache
from tripdesk_agent.understanding.learning.classifier import Vector, softmax
from tripdesk_agent.understanding.learning.examples import Example
from tripdesk_agent.understanding.learning.kernel import MAX_EXAMPLES, Kernel
from tripdesk_shared.errors import ApiError

Embed = Callable[[list[str]], Awaitable[Sequence[Sequence[float]]]]

log = logging.getLogger(__name__)

WAIT_SECONDS = 1.5
RETRY_SECONDS = 15.0
_BATCH = 32
_MAX_CHARS = 400
_PROBE = "A sentence whose vector tells one encoder from another."
# The weights of the classifier's log odds and of the encoder's scores, fitted by cross-validation.
_OWN, _ENCODER = 0.5, 8.0


class SecondOpinion:
    def __init__(self, embed: Embed, examples: Callable[[], list[Example]], path: Path) -> None:
        self._embed, self._examples, self._path = embed, examples, path
        self._kernel: Kernel | None = None

    async def warm_up(self) -> None:
        """Returns once the examples have vectors, however long the encoder is away."""
        while self._kernel is None:
            try:
                self._kernel = await self._stored_or_fitted()
            except ApiError as error:
                log.debug("The encoder is not available: %s", error.code)
                await asyncio.sleep(RETRY_SECONDS)
        log.info("The second opinion is ready")

    async def revised(self, text: str, odds: dict[str, float]) -> dict[str, float] | None:
        """None when the encoder is not ready, is slow, or is no longer the same one."""
        if (kernel := self._kernel) is None:
            return None
        try:
            probe, vector = await asyncio.wait_for(self._encode([_PROBE, text]), WAIT_SECONDS)
        except (ApiError, TimeoutError):
            return None
        if not _same(probe, kernel.probe):
            return None
        fitted = kernel.scores(vector)
        scores = [
            _OWN * np.log(odds[name] + 1e-9) + _ENCODER * fitted.get(name, 0) for name in odds
        ]
        return dict(zip(odds, softmax(np.array(scores, np.float32)).tolist(), strict=True))

    async def _encode(self, texts: list[str]) -> Vector:
        return np.array(await self._embed([text[:_MAX_CHARS] for text in texts]), np.float32)

    async def _stored_or_fitted(self) -> Kernel:
        (probe,) = await self._encode([_PROBE])
        content = await asyncio.to_thread(cache.load, self._path)
        if content and _same((stored := Kernel.from_bytes(content)).probe, probe):
            return stored
        examples = await asyncio.to_thread(self._examples)
        # Evenly thinned, if there are too many. Sorted by length, a batch needs little padding.
        kept = np.linspace(0, len(examples) - 1, min(len(examples), MAX_EXAMPLES)).round()
        examples = sorted((examples[int(at)] for at in kept), key=lambda e: len(e.text.encode()))
        batches = []
        for start in range(0, len(examples), _BATCH):
            began = time.monotonic()
            batches.append(await self._encode([e.text for e in examples[start : start + _BATCH]]))
            # Travellers' questions share the encoder, so it is left idle half of the time.
            await asyncio.sleep(time.monotonic() - began)
        labels = [example.intent for example in examples]
        kernel = await asyncio.to_thread(Kernel.fit, probe, np.concatenate(batches), labels)
        await asyncio.to_thread(cache.store, self._path, kernel.to_bytes())
        return kernel


def _same(first: Vector, second: Vector) -> bool:
    return first.shape == second.shape and float(first @ second) > 0.98
