"""Plain completions from any OpenAI-compatible server, for services that need no tools."""

import math
import re
from dataclasses import dataclass

import httpx
from pydantic import BaseModel, ValidationError

from tripdesk_shared.contracts.conversation import Usage
from tripdesk_shared.model_endpoints import ChatModelSettings, Endpoint
from tripdesk_shared.model_failover import AttemptFailed, Failover, ModelUnavailable

__all__ = [
    "ChatModel",
    "ChatModelSettings",
    "Completion",
    "ModelUnavailable",
    "estimate_tokens",
    "without_thinking",
]


def estimate_tokens(text: str) -> int:
    """Errs high, and needs no tokenizer: a token per Chinese character or per 3.5 others."""
    wide = (len(text.encode(errors="replace")) - len(text)) // 2
    return wide + math.ceil((len(text) - wide) / 3.5)


def without_thinking(text: str) -> str:
    """Drops inline reasoning, and characters that a database would refuse."""
    text = re.sub(r"(?s)\A.*</think>|<think>.*\Z", "", text)
    return re.sub(r"[\x00\ud800-\udfff]", "", text).strip()


@dataclass(frozen=True)
class Completion:
    text: str
    usage: Usage


class _Content(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Content | None = None
    delta: _Content | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Body(BaseModel):
    """A whole reply, or one chunk of a stream."""

    choices: list[_Choice] | None = None
    usage: _Tokens | None = None


class ChatModel:
    def __init__(self, settings: ChatModelSettings) -> None:
        self._endpoints = settings.endpoints()
        self._stream = settings.llm_stream
        self._failover = Failover(settings)
        # `Failover` holds the time-out, over all attempts.
        self._http = httpx.AsyncClient(timeout=None) if self._endpoints else None

    @property
    def configured(self) -> bool:
        return bool(self._endpoints)

    async def complete(self, system: str, user: str) -> Completion:
        """Raises `ModelUnavailable`. Keep `system` constant, so that providers' caches hit."""
        size = estimate_tokens(system + user)
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        roomy = [endpoint for endpoint in self._endpoints if size <= endpoint.context_tokens]
        return await self._failover.run(roomy, lambda to: self._attempt(to, messages, size))

    async def _attempt(
        self, endpoint: Endpoint, messages: list[dict[str, str]], size: int
    ) -> Completion:
        assert self._http is not None
        body = {**endpoint.body, "model": endpoint.model, "messages": messages}
        if self._stream:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        key = endpoint.api_key
        headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
        try:
            response = await self._http.post(
                f"{endpoint.base_url}/chat/completions", json=body, headers=headers
            )
        except httpx.HTTPError as error:
            raise AttemptFailed from error
        if not response.is_success:
            raise AttemptFailed(response.status_code, response.headers)
        pieces = re.findall(r"(?m)^data: *(\{.*)", response.text) or [response.text]
        try:
            bodies = [_Body.model_validate_json(piece) for piece in pieces]
        except ValidationError as error:
            raise AttemptFailed(200) from error
        parts = [choice.message or choice.delta for b in bodies for choice in (b.choices or [])[:1]]
        text = without_thinking("".join(part.content or "" for part in parts if part))
        if not text:
            raise AttemptFailed(200)
        tokens = next((b.usage for b in reversed(bodies) if b.usage), _Tokens())
        usage = Usage(
            model_calls=1,
            prompt_tokens=tokens.prompt_tokens or size,
            completion_tokens=tokens.completion_tokens or estimate_tokens(text),
        )
        return Completion(text, usage)

    async def close(self) -> None:
        if self._http is not None:
            await self._http.aclose()
