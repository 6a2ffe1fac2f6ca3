"""A cache in Redis, or in the process when no Redis is set. Losing it only costs time."""

import hashlib
import json

from cachetools import TLRUCache
from prometheus_client import Counter

from tripdesk_shared.settings import ServiceSettings

LOOKUPS = Counter("tripdesk_cache_lookups_total", "Cache look-ups", ["cache", "result"])
LOCAL_BYTES = 16_000_000


class Cache:
    """A key is a tuple. Whatever is private must have its owner in that tuple."""

    def __init__(self, name: str, settings: ServiceSettings) -> None:
        self._name = name
        self._local: TLRUCache[str, tuple[bytes, float]] = TLRUCache(
            LOCAL_BYTES, lambda _, entry, now: now + entry[1], getsizeof=lambda e: len(e[0]) + 200
        )
        self._redis = None
        if settings.redis_url:
            from tripdesk_shared.redis_store import RedisStore

            self._redis = RedisStore(settings.redis_url.get_secret_value())

    async def get(self, key: tuple[object, ...]) -> bytes | None:
        if self._redis:
            value = await self._redis.get(self._key(key))
        else:
            value, _ = self._local.get(self._key(key), (None, 0))
        LOOKUPS.labels(self._name, "miss" if value is None else "hit").inc()
        return value

    async def put(self, key: tuple[object, ...], value: bytes, *, seconds: int) -> None:
        if self._redis:
            await self._redis.put(self._key(key), value, seconds)
        elif len(value) < LOCAL_BYTES // 2:
            self._local[self._key(key)] = (value, seconds)

    async def close(self) -> None:
        if self._redis:
            await self._redis.close()

    def _key(self, key: tuple[object, ...]) -> str:
        digest = hashlib.sha256(json.dumps(key, default=str).encode()).hexdigest()
        return f"tripdesk:{self._name}:{digest}"
