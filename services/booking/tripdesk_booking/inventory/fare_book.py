"""Keeps the fare rules in SQL, where both the file and imports can change them."""

import hashlib
from collections.abc import Iterable

import sqlalchemy as sa

from tripdesk_booking.tables import desk, fare_rules, ledger
from tripdesk_shared.contracts.fares import FareBook, FareRule
from tripdesk_shared.database import insert
from tripdesk_shared.errors import Invalid


def store_rules(connection: sa.Connection, rules: Iterable[FareRule]) -> None:
    """Add or replace by code. None is ever removed, because rates and tickets name them."""
    statement = insert(connection, fare_rules)
    upsert = statement.on_conflict_do_update(
        index_elements=["code"], set_={"rule": statement.excluded.rule}
    )
    for rule in rules:
        connection.execute(upsert, {"code": rule.code, "rule": rule.model_dump(mode="json")})


def follow_file(connection: sa.Connection, book: FareBook) -> None:
    """Apply the file only when it has changed, so that a restart does not undo an import."""
    digest = hashlib.sha256(book.model_dump_json(exclude_unset=True).encode()).hexdigest()
    stored = connection.execute(sa.select(desk)).one()
    if stored.fare_file_digest == digest:
        return
    currency = stored.limits.get("currency", book.currency)
    if currency != book.currency and connection.execute(sa.select(ledger.c.id).limit(1)).first():
        raise Invalid(
            f"fare-rules.yaml names the currency {book.currency}, but this database's ledger is "
            f"kept in {currency}. Keep {currency}, or start with an empty database."
        )
    limits = book.model_dump(mode="json", exclude={"rules"})
    connection.execute(desk.update().values(limits=limits, fare_file_digest=digest))
    store_rules(connection, book.rules)
