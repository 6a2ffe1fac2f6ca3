"""The agent's language models, made once at start."""

from collections.abc import Sequence
from typing import get_args

from tripdesk_agent.catalogue import Catalogue
from tripdesk_agent.model.budget import Budget
from tripdesk_agent.model.prompts import read_guidance, system_prompt
from tripdesk_agent.model.servers import ModelServers
from tripdesk_agent.model.session import Assistant, ModelSession
from tripdesk_agent.model.settings import ModelSettings
from tripdesk_agent.model.toolbox import tools_of
from tripdesk_agent.outside_tools import OutsideTool
from tripdesk_agent.situation import Situation
from tripdesk_shared.contracts.conversation import Specialist


class LanguageModels:
    def __init__(self, settings: ModelSettings, catalogue: Catalogue) -> None:
        self._settings = settings
        self._catalogue = catalogue
        self._servers = ModelServers(settings)
        guidance = read_guidance(settings.project_dir)
        self._assistants = {
            name: Assistant(system_prompt(name, guidance), tools_of(name, catalogue))
            for name in get_args(Specialist)
        }

    @property
    def configured(self) -> bool:
        return self._servers.configured

    async def warm(self) -> None:
        """Loads the client library off the event loop, so that no turn waits for it."""
        await self._servers.connect()

    def session(
        self, text: str, situation: Situation, outside: Sequence[OutsideTool] = ()
    ) -> ModelSession:
        return ModelSession(
            text,
            situation,
            catalogue=self._catalogue,
            assistants=self._assistants,
            outside=outside,
            budget=Budget(self._servers, self._settings),
            style=self._settings.llm_rephrase_style,
        )

    async def close(self) -> None:
        await self._servers.close()
