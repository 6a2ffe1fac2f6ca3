"""The accounts table and its rules: unique names, who may change what, one admin at least."""

import secrets
import unicodedata
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from tripdesk_gateway import errands, tables
from tripdesk_gateway.errands import Errand
from tripdesk_gateway.tables import accounts, sessions
from tripdesk_shared.clock import Clock
from tripdesk_shared.contracts.accounts import Registration, User, UserChange
from tripdesk_shared.database import Database
from tripdesk_shared.errors import Conflict, Forbidden, NotFound

RESERVED_NAMES = ("admin", "demo")
USER_COLUMNS = [accounts.c[name] for name in User.model_fields]


@dataclass(frozen=True)
class Account:
    user: User
    password_hash: str


def name_key(username: str) -> str:
    """Names that differ only in letter case, width or unseen characters are one name."""
    folded = unicodedata.normalize("NFKC", username).casefold()
    return "".join(c for c in folded if unicodedata.category(c) != "Cf").strip()


def new_passenger_id() -> str:
    """The prefix keeps these apart from the ids in an operator's imported tickets."""
    return f"TD {secrets.randbelow(10**6):06} {secrets.randbelow(10**6):06}"


def as_user(row: sa.Row[Any]) -> User:
    return User.model_validate(row, from_attributes=True)


class Accounts:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def register(self, form: Registration, password_hash: str) -> User:
        values = form.model_dump(exclude={"password"}) | {
            "name_key": _unreserved(form.username),
            "password_hash": password_hash,
            "passenger_id": new_passenger_id(),
            "role": "traveller",
            "created_at": self._clock(),
        }
        try:
            with self._database.write() as connection:
                statement = accounts.insert().values(values).returning(*USER_COLUMNS)
                return as_user(connection.execute(statement).one())
        except sa.exc.IntegrityError:
            raise _name_taken() from None

    def named(self, username: str) -> Account | None:
        with self._database.read() as connection:
            query = accounts.select().where(accounts.c.name_key == name_key(username))
            row = connection.execute(query).first()
        return Account(as_user(row), row.password_hash) if row else None

    def get(self, account_id: int) -> User:
        with self._database.read() as connection:
            return _find(connection, account_id)

    def all(self, *, after: int, limit: int | None) -> list[User]:
        query = sa.select(*USER_COLUMNS).where(accounts.c.id > after).order_by(accounts.c.id)
        with self._database.read() as connection:
            return [as_user(row) for row in connection.execute(query.limit(limit))]

    def change(
        self, account_id: int, change: UserChange, password_hash: str | None, *, by_admin: bool
    ) -> User:
        with self._database.write() as connection:
            admins = _lock_admins(connection) if change.role else []
            user = _find(connection, account_id)
            values = _differences(user, change)
            if not by_admin and values.keys() & {"role", "passenger_id"}:
                raise Forbidden("Only an admin may change a role or a passenger id.")
            if "role" in values and admins == [account_id]:
                raise _last_admin()
            if "passenger_id" in values:
                _check_passenger_free(connection, values["passenger_id"])
            if "username" in values and name_key(values["username"]) != name_key(user.username):
                values["name_key"] = _unreserved(values["username"])
            if password_hash:
                values["password_hash"] = password_hash
            if values:
                try:
                    connection.execute(accounts.update().where(accounts.c.id == user.id), values)
                except sa.exc.IntegrityError:
                    raise (_name_taken() if "name_key" in values else _passenger_taken()) from None
            if password_hash:
                connection.execute(sessions.delete().where(sessions.c.account_id == user.id))
            return _find(connection, account_id)

    def delete(self, account_ids: list[int]) -> tuple[list[int], list[Errand]]:
        """The ids that existed, and the erasures now owed, stored in the same transaction."""
        with self._database.write() as connection:
            admins = _lock_admins(connection)
            if admins and set(admins) <= set(account_ids):
                raise _last_admin()
            statement = accounts.delete().where(accounts.c.id.in_(account_ids))
            users = [as_user(row) for row in connection.execute(statement.returning(*USER_COLUMNS))]
            owed = [e for user in users for e in errands.erase(connection, user, self._clock())]
        return sorted(user.id for user in users), owed


def _find(connection: sa.Connection, account_id: int) -> User:
    row = connection.execute(sa.select(*USER_COLUMNS).where(accounts.c.id == account_id)).first()
    if row is None:
        raise NotFound("There is no such user.")
    return as_user(row)


def _differences(user: User, change: UserChange) -> dict[str, Any]:
    """Front ends send the whole user back, so an unchanged field asks for nothing."""
    given = change.model_dump(exclude_unset=True, exclude={"password", "current_password"})
    return {
        name: value
        for name, value in given.items()
        if value != getattr(user, name) and (value is not None or name in ("phone", "real_name"))
    }


def _lock_admins(connection: sa.Connection) -> list[int]:
    """Locked, or two admins could remove each other at the same moment."""
    query = sa.select(accounts.c.id).where(accounts.c.role == "admin").order_by(accounts.c.id)
    return list(connection.scalars(query.with_for_update()))


def _check_passenger_free(connection: sa.Connection, passenger_id: str) -> None:
    if connection.scalar(sa.select(sa.exists().where(accounts.c.passenger_id == passenger_id))):
        raise _passenger_taken()
    owed = tables.errands.c
    erasing = sa.exists().where(
        owed.passenger_id == passenger_id, owed.service == "booking", owed.job == "erase"
    )
    if connection.scalar(sa.select(erasing)):
        raise Conflict("That passenger's data is still being erased.", code="passenger_id_taken")


def _unreserved(username: str) -> str:
    key = name_key(username)
    if not key or key in RESERVED_NAMES:
        raise _name_taken()
    return key


def _name_taken() -> Conflict:
    return Conflict("That username is taken.", code="username_taken")


def _passenger_taken() -> Conflict:
    return Conflict("Another account has that passenger id.", code="passenger_id_taken")


def _last_admin() -> Conflict:
    return Conflict("The last admin must stay. Make another admin first.", code="last_admin")
