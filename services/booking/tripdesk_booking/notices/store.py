"""Writes and reads notices."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from tripdesk_booking.paging import rows_of
from tripdesk_booking.tables import notices
from tripdesk_booking.words import Said
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.contracts.trips import Notice
from tripdesk_shared.identity import Caller


def post(connection: sa.Connection, at: datetime, kind: str, text: Said, **about: Any) -> None:
    """`about` names the reader (`passenger_id` or `owner_id`) and the booking or case."""
    row = {"created_at": at, "kind": kind, "text": text.en, "text_zh": text.zh, **about}
    connection.execute(notices.insert(), row)


def withdraw(connection: sa.Connection, passenger_id: str | None, booking_id: str) -> None:
    """Unread news of a booking is stale once there is later news, or the booking has moved on."""
    about = {"passenger_id": passenger_id, "booking_id": booking_id}
    connection.execute(notices.delete().filter_by(**about, seen=False))


def _of(caller: Caller) -> sa.ColumnElement[bool]:
    return (notices.c.passenger_id == caller.passenger_id) | (notices.c.owner_id == caller.id)


def list_notices(
    connection: sa.Connection,
    caller: Caller,
    *,
    unseen: bool,
    limit: int,
    cursor: str | None = None,
) -> Page[Notice]:
    query = sa.select(notices).where(_of(caller)).order_by(notices.c.id)
    if unseen:
        query = query.filter_by(seen=False)
    rows, following = rows_of(connection, query, limit, cursor)
    return Page(items=[Notice(**{**r._mapping, "id": str(r.id)}) for r in rows], next=following)


def mark_seen(connection: sa.Connection, caller: Caller, ids: list[str]) -> None:
    named = sa.cast(notices.c.id, sa.Text).in_(ids)
    connection.execute(notices.update().where(_of(caller), named).values(seen=True))
