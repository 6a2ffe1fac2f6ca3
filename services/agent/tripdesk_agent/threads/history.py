"""Reading threads back: the list, a transcript, its traces, and the desk's totals."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from tripdesk_agent.threads.store import NoSuchThread
from tripdesk_agent.threads.tables import threads, turns
from tripdesk_shared.clock import system_clock
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.contracts.conversation import (
    Approval,
    Overview,
    Thread,
    ThreadMessage,
    ThreadSummary,
    TurnReply,
    TurnTrace,
    UnansweredQuestion,
    Usage,
)
from tripdesk_shared.database import Database

MAX_UNANSWERED = 50


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def threads(self, owner: str, limit: int, offset: int) -> Page[ThreadSummary]:
        mine = sa.select(threads).where(threads.c.owner == owner, threads.c.turns > 0)
        newest = (
            mine.order_by(threads.c.updated_at.desc(), threads.c.key)
            .offset(offset)
            .limit(limit + 1)
        )
        with self._database.read() as connection:
            rows = connection.execute(newest).mappings().all()
        items = [ThreadSummary.model_validate(row) for row in rows[:limit]]
        return Page(items=items, next=str(offset + limit) if len(rows) > limit else None)

    def thread(self, owner: str, thread_id: str, limit: int, before: int | None) -> Thread:
        thread, rows = self._latest(owner, thread_id, limit, before)
        messages = []
        for row in rows:
            reply = TurnReply.model_validate_json(row.reply)
            messages.append(ThreadMessage(role="user", text=row.message, at=row.at))
            messages.append(
                ThreadMessage(role="assistant", text=reply.assistant, at=row.at, reply=reply)
            )
        return Thread(
            **{name: getattr(thread, name) for name in (*ThreadSummary.model_fields, "summary")},
            messages=messages,
            earlier=_earlier(rows),
            approval=thread.approval and Approval.model_validate_json(thread.approval),
            busy=thread.lease_until is not None and thread.lease_until > system_clock(),
        )

    def traces(self, owner: str, thread_id: str, limit: int, before: int | None) -> Page[TurnTrace]:
        _, rows = self._latest(owner, thread_id, limit, before)
        return Page(
            items=[TurnTrace.model_validate_json(row.trace) for row in rows], next=_earlier(rows)
        )

    def _latest(
        self, owner: str, thread_id: str, limit: int, before: int | None
    ) -> tuple[Any, Sequence[Any]]:
        with self._database.read() as connection:
            mine = sa.select(threads).where(threads.c.owner == owner, threads.c.id == thread_id)
            if (thread := connection.execute(mine).first()) is None:
                raise NoSuchThread
            # Bounded by the count just read, so the turns and the pending approval agree.
            last = thread.turns if before is None else min(thread.turns, before - 1)
            window = turns.c.number.between(last - limit + 1, last)
            found = (
                sa.select(turns)
                .where(turns.c.thread == thread.key, window)
                .order_by(turns.c.number)
            )
            return thread, connection.execute(found).all()

    def overview(self, now: datetime, days: int) -> Overview:
        recent, day = turns.c.at > now - timedelta(days), sa.func.date(turns.c.at)
        counted = ("tasks_completed", "handovers", *Usage.model_fields)
        sums = sa.select(
            *(sa.func.coalesce(sa.func.sum(turns.c[name]), 0).label(name) for name in counted)
        )
        daily = sa.select(day, sa.func.count()).where(recent).group_by(day).order_by(day)
        open_questions = sa.select(turns.c.message, turns.c.at).where(recent, turns.c.unanswered)
        with self._database.read() as connection:
            totals = connection.execute(sums.where(recent)).mappings().one()
            by_day = {str(date): count for date, count in connection.execute(daily)}
            latest = connection.execute(
                open_questions.order_by(turns.c.at.desc()).limit(MAX_UNANSWERED)
            )
            unanswered = [UnansweredQuestion(text=text, at=at) for text, at in latest]
        return Overview(
            days=days,
            turns=sum(by_day.values()),
            turns_by_day=by_day,
            tasks_completed=totals["tasks_completed"],
            handovers=totals["handovers"],
            usage=Usage.model_validate(totals),
            model_cost=None,
            unanswered=unanswered,
        )


def _earlier(rows: Sequence[Any]) -> str | None:
    return str(rows[0].number) if rows and rows[0].number > 1 else None
