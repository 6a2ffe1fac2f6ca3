"""LangGraph's checkpoints, in the agent's own database and inside its own transactions.

LangGraph locks nothing, and would store a checkpoint whenever its run ends. Here the checkpoint is
read with the lease and stored with the turn, so only a turn that still holds its lease leaves one.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from contextvars import ContextVar
from typing import Any

import sqlalchemy as sa
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, Checkpoint, CheckpointTuple
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.postgres.base import BasePostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver

from tripdesk_shared.database import Database

SETUP_LOCK = 7_411_002

Saver = BaseCheckpointSaver[str]


class Checkpointing:
    """The checkpoint that one turn starts from, and the writes that will replace it."""

    def __init__(self, connection: sa.Connection, thread_key: str, latest: str | None) -> None:
        self.thread_key, self.latest = thread_key, latest
        where: RunnableConfig = {"configurable": {"thread_id": thread_key, "checkpoint_id": latest}}
        self.loaded = _saver(connection).get_tuple(where) if latest else None
        self.writes: list[Callable[[Saver], object]] = []

    def store(self, connection: sa.Connection) -> None:
        saver = _saver(connection)
        for write in self.writes:
            write(saver)
        if self.loaded:
            prune(connection, self.thread_key, keep=self.latest or "")


running: ContextVar[Checkpointing] = ContextVar("running")


class DeferringSaver(BasePostgresSaver):
    """The graph's checkpointer. It touches no database, only the running turn's `Checkpointing`."""

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return running.get().loaded

    async def aput(
        self, config: RunnableConfig, checkpoint: Checkpoint, *rest: Any, **named: Any
    ) -> RunnableConfig:
        turn = running.get()
        turn.writes.append(lambda saver: saver.put(config, checkpoint, *rest, **named))
        turn.latest = checkpoint["id"]
        return {"configurable": {**config["configurable"], "checkpoint_id": turn.latest}}

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        running.get().writes.append(lambda s: s.put_writes(config, writes, task_id, task_path))


class _SqliteInTransaction(SqliteSaver):
    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        """LangGraph's own would commit."""
        with closing(self.conn.cursor()) as cursor:
            yield cursor


def _saver(connection: sa.Connection) -> Saver:
    kind = _SqliteInTransaction if connection.dialect.name == "sqlite" else PostgresSaver
    return kind(_driver(connection))


def _driver(connection: sa.Connection) -> Any:
    return connection.connection.driver_connection


def set_up(database: Database) -> None:
    """LangGraph's own migrations. On Postgres, one replica at a time."""
    if database.is_sqlite:
        with database.read() as connection:
            SqliteSaver(_driver(connection)).setup()
        return
    with database.write() as connection:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(SETUP_LOCK)))
        saver = PostgresSaver(_driver(connection))
        # CONCURRENTLY cannot run in a transaction, and would wait for the replicas that wait here.
        saver.MIGRATIONS = [sql.replace(" CONCURRENTLY", "") for sql in saver.MIGRATIONS]
        saver.setup()


def prune(connection: sa.Connection, thread_key: str, *, keep: str) -> None:
    """Drop every checkpoint but one, which holds the pending approval if there is one.

    The dialogue is one string, which both savers store in the checkpoint's own row.
    """
    writes = "writes" if connection.dialect.name == "sqlite" else "checkpoint_writes"
    for table in ("checkpoints", writes):
        stale = f"DELETE FROM {table} WHERE thread_id = :thread AND checkpoint_id <> :keep"
        connection.execute(sa.text(stale), {"thread": thread_key, "keep": keep})
