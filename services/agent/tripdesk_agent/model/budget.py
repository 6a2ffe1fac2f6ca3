"""What one turn may spend on models."""

import asyncio
import time

from tripdesk_agent.model.exchange import ModelReply
from tripdesk_agent.model.servers import Drafts, ModelServers
from tripdesk_agent.model.settings import ModelSettings
from tripdesk_agent.model.toolbox import Tool
from tripdesk_shared.chat_model import ModelUnavailable
from tripdesk_shared.contracts.conversation import Specialist, Usage


class Budget:
    def __init__(self, servers: ModelServers, settings: ModelSettings) -> None:
        self.usage = Usage()
        self._servers = servers
        self._settings = settings
        self._deadline = time.monotonic() + settings.llm_turn_seconds

    @property
    def spent(self) -> bool:
        tokens = self.usage.prompt_tokens + self.usage.completion_tokens
        return (
            self.usage.model_calls >= self._settings.llm_turn_calls
            or tokens >= self._settings.llm_turn_tokens
            or time.monotonic() >= self._deadline
        )

    async def ask(self, assistant: Specialist, drafts: Drafts, tools: list[Tool]) -> ModelReply:
        if self.spent:
            raise ModelUnavailable("This turn has spent its budget for the language model.")
        try:
            async with asyncio.timeout(self._deadline - time.monotonic()):
                reply = await self._servers.ask(assistant, drafts, tools)
        except TimeoutError:
            raise ModelUnavailable("The language model took too long.") from None
        self.usage += reply.usage
        return reply
