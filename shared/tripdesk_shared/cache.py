"""A cache in Redis, or in the process when no Redis is set. Losing it only costs time."""

import hashlib
import json
import logging
import time

from cachetools import TLRUCache
from prometheus_client import Counter
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from tripdesk_shared.settings import ServiceSettings

log = logging.getLogger(__name__)

LOOKUPS = Counter("tripdesk_cache_lookups_total", "Cache look-ups", ["cache", "result"])
LOCAL_BYTES = 16_000_000
PAUSE_SECONDS = 5


class Cache:
    """A key is a tuple. Whatever is private must have its owner in that tuple."""

    def __init__(self, name: str, settings: ServiceSettings) -> None:
        self._name = name
        self._local: TLRUCache[str, tuple[bytes, float]] = TLRUCache(
            LOCAL_BYTES, lambda _, entry, now: now + entry[1], getsizeof=lambda e: len(e[0]) + 200
        )
        self._paused_until = 0.0
        self._redis: Redis | None = None
        if settings.redis_url:
            self._redis = Redis.from_url(
                settings.redis_url.get_secret_value(),
                socket_timeout=0.5,
                socket_connect_timeout=0.5,
                retry=Retry(NoBackoff(), 1),
            )

    async def get(self, key: tuple[object, ...]) -> bytes | None:
        value: bytes | str | None = None
        if self._redis is None:
            value, _ = self._local.get(self._key(key), (None, 0))
        elif time.monotonic() >= self._paused_until:
            try:
                value = await self._redis.get(self._key(key))
            except RedisError:
                self._pause()
        LOOKUPS.labels(self._name, "miss" if value is None else "hit").inc()
        return value.encode() if isinstance(value, str) else value

    async def put(self, key: tuple[object, ...], value: bytes, *, seconds: int) -> None:
        if self._redis is None:
            if len(value) < LOCAL_BYTES // 2:
                self._local[self._key(key)] = (value, seconds)
        elif time.monotonic() >= self._paused_until:
            try:
                await self._redis.set(self._key(key), value, ex=seconds)
            except RedisError:
                self._pause()

    async def close(self) -> None:
        if self._redis is not None:
            await self._redis.aclose()

    def _key(self, key: tuple[object, ...]) -> str:
        digest = hashlib.sha256(json.dumps(key, default=str).encode()).hexdigest()
        return f"tripdesk:{self._name}:{digest}"

    def _pause(self) -> None:
        log.warning("Redis is not available; skipping the cache", extra={"cache": self._name})
        self._paused_until = time.monotonic() + PAUSE_SECONDS
