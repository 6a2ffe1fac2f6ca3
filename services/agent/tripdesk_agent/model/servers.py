"""The configured models: which one an assistant asks, and a prompt that fits its window."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, get_args

from tripdesk_agent.model.exchange import Message, ModelReply
from tripdesk_agent.model.prompts import compact
from tripdesk_agent.model.settings import ModelSettings
from tripdesk_agent.model.toolbox import Tool
from tripdesk_shared.chat_model import estimate_tokens
from tripdesk_shared.contracts.conversation import Specialist, Usage
from tripdesk_shared.model_endpoints import Endpoint
from tripdesk_shared.model_failover import AttemptFailed, Failover

if TYPE_CHECKING:
    from tripdesk_agent.model.connection import Connection

log = logging.getLogger(__name__)

ROOM_TO_ANSWER = 256

Drafts = Callable[[], Iterable[list[Message]]]
"""The same prompt, from its fullest form to its shortest."""


class ModelServers:
    def __init__(self, settings: ModelSettings) -> None:
        self._stream = settings.llm_stream
        self._failover = Failover(settings)
        usual, own = settings.endpoints(), settings.llm_assistant_models
        self._endpoints = {
            name: settings.endpoints(own[name]) if name in own else usual
            for name in get_args(Specialist)
        }
        self._connections: dict[tuple[str, str], Connection] = {}
        self._connecting = asyncio.Lock()

    @property
    def configured(self) -> bool:
        return bool(self._endpoints["primary"])

    async def connect(self) -> None:
        async with self._connecting:
            if self.configured and not self._connections:
                self._connections = await asyncio.to_thread(self._connect)

    def _connect(self) -> dict[tuple[str, str], "Connection"]:
        from tripdesk_agent.model.connection import Connection

        distinct = {(e.base_url, e.model): e for chain in self._endpoints.values() for e in chain}
        return {key: Connection(e, stream=self._stream) for key, e in distinct.items()}

    async def ask(self, assistant: Specialist, drafts: Drafts, tools: list[Tool]) -> ModelReply:
        await self.connect()
        return await self._failover.run(
            self._endpoints[assistant], lambda endpoint: self._attempt(endpoint, drafts, tools)
        )

    async def _attempt(self, endpoint: Endpoint, drafts: Drafts, tools: list[Tool]) -> ModelReply:
        for messages in drafts():
            size = estimate_tokens(compact([tools, messages]))
            if size + ROOM_TO_ANSWER <= endpoint.context_tokens:
                break
        else:
            log.warning("the prompt exceeds TRIPDESK_LLM_CONTEXT_TOKENS", extra={"tokens": size})
            raise AttemptFailed(413)
        reply = await self._connections[endpoint.base_url, endpoint.model].ask(messages, tools)
        if reply.usage.prompt_tokens <= 0:
            written = estimate_tokens(reply.text + compact([c.arguments for c in reply.calls]))
            reply.usage = Usage(model_calls=1, prompt_tokens=size, completion_tokens=written)
        return reply

    async def close(self) -> None:
        for connection in self._connections.values():
            await connection.close()
