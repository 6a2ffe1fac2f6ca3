"""A traveller's threads and preferences."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query

from tripdesk_agent.routes.wiring import Agent, Running
from tripdesk_agent.threads.store import Lease
from tripdesk_shared.contracts.cases import Case, CaseSearch
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.contracts.conversation import (
    Preferences,
    Thread,
    ThreadId,
    ThreadMessage,
    ThreadSummary,
    TurnTrace,
)
from tripdesk_shared.errors import ApiError
from tripdesk_shared.identity import Caller, Erasing, Member

router = APIRouter(tags=["threads"])

Limit = Annotated[int, Query(ge=1, le=200)]
Cursor = Annotated[int | None, Query(ge=0, le=10**9)]


@router.get("/api/threads")
def list_threads(
    caller: Member, agent: Running, limit: Limit = 50, cursor: Cursor = None
) -> Page[ThreadSummary]:
    return agent.history.threads(caller.id, limit, cursor or 0)


@router.get("/api/threads/{thread_id}")
async def read_thread(
    thread_id: ThreadId, caller: Member, agent: Running, limit: Limit = 100, cursor: Cursor = None
) -> Thread:
    """The latest turns, with staff answers to the cases that were opened here."""
    thread = await asyncio.to_thread(agent.history.thread, caller.id, thread_id, limit, cursor)
    cases: list[Case] = []
    if cursor is None:
        with suppress(ApiError):
            cases = await agent.desk.booking.cases(caller, CaseSearch(mine=True))
    return with_answers(thread, cases)


def with_answers(thread: Thread, cases: list[Case]) -> Thread:
    answers = [
        ThreadMessage(role="staff", text=case.answer, at=case.answered_at)
        for case in cases
        if case.thread_id == thread.id and case.answer and case.answered_at
    ]
    return thread.model_copy(
        update={"messages": sorted(thread.messages + answers, key=lambda m: m.at)}
    )


@router.get("/api/threads/{thread_id}/trace")
def read_trace(
    thread_id: ThreadId, caller: Member, agent: Running, limit: Limit = 50, cursor: Cursor = None
) -> Page[TurnTrace]:
    """The latest turns, oldest first. `next` leads to earlier ones."""
    return agent.history.traces(caller.id, thread_id, limit, cursor)


def _hold(agent: Agent, caller: Caller, thread_id: str) -> Lease:
    lease = agent.store.acquire(caller.id, thread_id, create=False)
    assert isinstance(lease, Lease)
    return lease


@router.delete("/api/threads/{thread_id}", status_code=204)
def delete_thread(thread_id: ThreadId, caller: Member, agent: Running) -> None:
    agent.store.delete(_hold(agent, caller, thread_id))


@router.delete("/api/threads/{thread_id}/summary", status_code=204)
def clear_summary(thread_id: ThreadId, caller: Member, agent: Running) -> None:
    agent.store.release(_hold(agent, caller, thread_id), summary="")


@router.get("/api/me/preferences")
def read_preferences(caller: Member, agent: Running) -> Preferences:
    return agent.desk.preferences.read(caller.id)


@router.patch("/api/me/preferences")
def change_preferences(changes: Preferences, caller: Member, agent: Running) -> Preferences:
    return agent.desk.preferences.update(caller.id, changes.model_dump(exclude_unset=True))


@router.delete("/api/me/preferences", status_code=204)
def erase_preferences(caller: Member, agent: Running) -> None:
    agent.desk.preferences.erase(caller.id)


@router.post("/internal/erase", status_code=204, include_in_schema=False)
def erase_account(person: Erasing, agent: Running) -> None:
    agent.store.erase(person.id)
