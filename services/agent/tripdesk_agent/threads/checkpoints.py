"""LangGraph's checkpoints, in the agent's own database.

LangGraph locks nothing and would resume from whichever checkpoint is newest. So the thread's row
names the one that counts, and only a turn that still holds its lease can move that name.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

import aiosqlite
import psycopg
import sqlalchemy as sa
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, Checkpoint
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool

from tripdesk_shared.database import Database

SETUP_LOCK = 7_411_002

written: ContextVar[list[str]] = ContextVar("written")
"""The ids of the checkpoints that the running turn has stored."""


class _Recording(BaseCheckpointSaver[str]):
    async def aput(
        self, config: RunnableConfig, checkpoint: Checkpoint, *rest: Any, **named: Any
    ) -> RunnableConfig:
        stored = await super().aput(config, checkpoint, *rest, **named)
        written.get().append(checkpoint["id"])
        return stored


class _Sqlite(_Recording, AsyncSqliteSaver):
    pass


class _Postgres(_Recording, AsyncPostgresSaver):
    pass


def set_up(database: Database) -> None:
    """LangGraph's own migrations for Postgres, one replica at a time."""
    if database.is_sqlite:
        return
    with database.write() as connection:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(SETUP_LOCK)))
        saver = PostgresSaver(connection.connection.driver_connection)  # type: ignore[arg-type]
        # CONCURRENTLY cannot run in a transaction, and would wait for the replicas that wait here.
        saver.MIGRATIONS = [sql.replace(" CONCURRENTLY", "") for sql in saver.MIGRATIONS]
        saver.setup()


@asynccontextmanager
async def open_saver(database: Database, pool_size: int) -> AsyncIterator[BaseCheckpointSaver[str]]:
    url = database.engine.url
    if database.is_sqlite:
        async with aiosqlite.connect(str(url.database), timeout=30) as connection:
            saver = _Sqlite(connection)
            await saver.setup()
            yield saver
        return

    async def check(connection: psycopg.AsyncConnection[Any]) -> None:
        try:
            await AsyncConnectionPool.check_connection(connection)
        except psycopg.OperationalError:
            # After a restart all are dead, and the pool would wait longer after finding each one.
            await pool.drain()
            raise

    pool: AsyncConnectionPool[Any] = AsyncConnectionPool(
        url.set(drivername="postgresql").render_as_string(hide_password=False),
        connection_class=psycopg.AsyncConnection[dict[str, Any]],
        kwargs={
            "autocommit": True,
            "prepare_threshold": None,
            "row_factory": dict_row,
            "connect_timeout": 5,
        },
        min_size=1,
        max_size=pool_size,
        timeout=20,
        reconnect_timeout=3,
        check=check,
        open=False,
    )
    async with pool:
        pooled = _Postgres(pool)
        # The saver's lock guards one shared connection. With a pool it would only queue the turns.
        pooled.lock = nullcontext()  # type: ignore[assignment]
        yield pooled


def prune(connection: sa.Connection, thread_key: str, *, keep: str) -> None:
    """Drop every checkpoint but one, which holds the pending approval if there is one.

    The dialogue is one string, which both savers store in the checkpoint's own row.
    """
    writes = "writes" if connection.dialect.name == "sqlite" else "checkpoint_writes"
    for table in ("checkpoints", writes):
        stale = f"DELETE FROM {table} WHERE thread_id = :thread AND checkpoint_id <> :keep"
        connection.execute(sa.text(stale), {"thread": thread_key, "keep": keep})
