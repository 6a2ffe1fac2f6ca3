"""Lists in pages. A cursor is the number of items already seen."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

import sqlalchemy as sa
from fastapi import Query

Limit = Annotated[int, Query(ge=1, le=200)]
Cursor = Annotated[str | None, Query(pattern="^[0-9]{1,9}$")]
Item = TypeVar("Item")


def page_of(items: Sequence[Item], limit: int, cursor: str | None) -> tuple[list[Item], str | None]:
    start = int(cursor or 0)
    end = start + limit
    return list(items[start:end]), str(end) if len(items) > end else None


def rows_of(
    connection: sa.Connection, query: sa.Select[*tuple[Any, ...]], limit: int, cursor: str | None
) -> tuple[list[sa.Row[*tuple[Any, ...]]], str | None]:
    start = int(cursor or 0)
    rows = connection.execute(query.offset(start).limit(limit + 1)).all()
    return list(rows[:limit]), str(start + limit) if len(rows) > limit else None
