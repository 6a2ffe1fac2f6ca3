"""What the routes take from the running app."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from tripdesk_agent.conversations import Conversations
from tripdesk_agent.desk import Desk
from tripdesk_agent.threads.history import History
from tripdesk_agent.threads.store import ThreadStore


@dataclass(frozen=True)
class Agent:
    desk: Desk
    conversations: Conversations
    store: ThreadStore
    history: History


async def _agent(request: Request) -> Agent:
    agent: Agent = request.app.state.agent
    return agent


Running = Annotated[Agent, Depends(_agent)]
