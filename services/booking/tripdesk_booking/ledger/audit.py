"""Who did what. A record is written in the transaction that it describes."""

from datetime import datetime

import sqlalchemy as sa

from tripdesk_booking.tables import audit


def record(
    connection: sa.Connection, at: datetime, actor: str, action: str, subject: str, detail: str = ""
) -> None:
    """`actor` is an account id. Keep names and travellers' words out of `detail`."""
    row = {"at": at, "actor": actor, "action": action, "subject": subject, "detail": detail}
    connection.execute(audit.insert(), row)
