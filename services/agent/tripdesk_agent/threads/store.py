"""Threads and their transcripts, and the lease that lets one turn run at a time."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import uuid4

import sqlalchemy as sa

from tripdesk_agent.threads.checkpoints import prune
from tripdesk_agent.threads.preferences import preferences_of
from tripdesk_agent.threads.tables import effects, preferences, threads, turns
from tripdesk_shared.clock import system_clock
from tripdesk_shared.contracts.conversation import Preferences, TurnReply, TurnTrace
from tripdesk_shared.database import Database, insert
from tripdesk_shared.errors import Conflict, NotFound

TITLE_CHARS = 60


class ThreadBusy(Conflict):
    code = "thread_busy"

    def __init__(self) -> None:
        super().__init__("Another message in this thread is still being answered.")


class NoSuchThread(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such thread.")


@dataclass(frozen=True)
class Lease:
    """The right to run one turn. Its fence is void as soon as anyone else takes the thread."""

    key: str
    fence: int
    turns: int
    checkpoint_id: str | None
    approval: str | None
    summary: str
    preferences: Preferences


@dataclass(frozen=True)
class Finished:
    message: str
    reply: TurnReply
    trace: TurnTrace
    at: datetime
    checkpoint_id: str
    approval: str | None
    summary: str
    request_key: str | None
    tasks_completed: int
    unanswered: bool


class ThreadStore:
    def __init__(self, database: Database, lease_seconds: float) -> None:
        self._database = database
        self._term = timedelta(seconds=lease_seconds)

    def acquire(
        self, owner: str, thread_id: str, *, create: bool, request_key: str | None = None
    ) -> Lease | TurnReply:
        """The lease, or the first reply to a request that was already answered."""
        now = system_clock()
        free = sa.or_(threads.c.lease_until.is_(None), threads.c.lease_until < now)
        taken = {"fence": threads.c.fence + 1, "lease_until": now + self._term}
        mine = (threads.c.owner == owner, threads.c.id == thread_id)
        with self._database.write() as connection:
            if create:
                new = {
                    "key": uuid4().hex,
                    "owner": owner,
                    "id": thread_id,
                    "title": "",
                    "summary": "",
                }
                first = {"turns": 0, "fence": 1, "lease_until": now + self._term, "updated_at": now}
                upsert = insert(connection, threads).values(**new, **first)
                upsert = upsert.on_conflict_do_update(
                    index_elements=["owner", "id"], set_=taken, where=free
                )
                row = connection.execute(upsert.returning(threads)).first()
            else:
                update = threads.update().where(*mine, free).values(taken)
                row = connection.execute(update.returning(threads)).first()
            # Asked after the lease, so a first attempt that has just finished is seen.
            repeated = sa.select(turns.c.reply).where(turns.c.request_key == request_key)
            if request_key and (reply := connection.scalar(repeated)):
                connection.rollback()
                return TurnReply.model_validate_json(reply)
            if row is None:
                exists = connection.scalar(sa.select(threads.c.key).where(*mine))
                raise ThreadBusy if exists else NoSuchThread
            liked = preferences_of(connection, owner)
        return Lease(
            row.key, row.fence, row.turns, row.checkpoint_id, row.approval, row.summary, liked
        )

    def renew(self, lease: Lease) -> None:
        held = _fenced(lease).where(threads.c.lease_until.is_not(None))
        with self._database.write() as connection:
            connection.execute(held.values(lease_until=system_clock() + self._term))

    def release(self, lease: Lease, *, summary: str | None = None) -> None:
        kept = lease.summary if summary is None else summary
        with self._database.write() as connection:
            connection.execute(_fenced(lease).values(lease_until=None, summary=kept))

    def finish(self, lease: Lease, turn: Finished) -> None:
        """Store the turn and point the thread at its checkpoint, if the fence still stands."""
        number = lease.turns + 1
        update = _fenced(lease).values(
            turns=number,
            checkpoint_id=turn.checkpoint_id,
            approval=turn.approval,
            summary=turn.summary,
            lease_until=None,
            updated_at=turn.at,
            **({"title": " ".join(turn.message.split())[:TITLE_CHARS]} if number == 1 else {}),
        )
        with self._database.write() as connection:
            if not connection.execute(update).rowcount:
                raise ThreadBusy
            row = {
                "thread": lease.key,
                "number": number,
                "at": turn.at,
                "message": turn.message,
                "reply": turn.reply.model_dump_json(exclude_none=True),
                "trace": turn.trace.model_dump_json(exclude_defaults=True),
                "request_key": turn.request_key,
                "tasks_completed": turn.tasks_completed,
                "handovers": int(turn.reply.case_id is not None),
                "unanswered": turn.unanswered,
                **turn.reply.usage.model_dump(),
            }
            connection.execute(turns.insert(), row)
            prune(connection, lease.key, keep=turn.checkpoint_id)

    def delete(self, lease: Lease) -> None:
        with self._database.write() as connection:
            _delete(connection, lease.key)

    def erase(self, owner: str) -> None:
        with self._database.write() as connection:
            for key in connection.scalars(
                sa.select(threads.c.key).where(threads.c.owner == owner)
            ).all():
                _delete(connection, key)
            for table in (preferences, effects):
                connection.execute(table.delete().where(table.c.owner == owner))


def _fenced(lease: Lease) -> sa.Update:
    return threads.update().where(threads.c.key == lease.key, threads.c.fence == lease.fence)


def _delete(connection: sa.Connection, key: str) -> None:
    connection.execute(threads.delete().where(threads.c.key == key))
    prune(connection, key, keep="")
