"""What the routes do to documents: take them in, list them, delete them, accept a warning."""

import hashlib
import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from tripdesk_policy.tables import collections, documents, files, passages, warnings
from tripdesk_shared.clock import Clock
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.contracts.policy import CollectionSummary, Document, DocumentWarning, Passage
from tripdesk_shared.database import Database, insert
from tripdesk_shared.errors import Conflict, NotFound

# No named collection can start with this.
PRIVATE = "@"

Condition = sa.ColumnElement[bool]
SHARED: Condition = ~documents.c.collection.startswith(PRIVATE)


def private_collection(owner: str) -> str:
    return PRIVATE + owner


def is_private(collection: str) -> bool:
    return collection.startswith(PRIVATE)


def within(*names: str) -> Condition:
    return documents.c.collection.in_(names)


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def raise_generation(connection: sa.Connection, collection: str, by: int = 1) -> None:
    """Also locks the collection's row, so its writers take turns and cannot deadlock."""
    connection.execute(
        insert(connection, collections)
        .values(name=collection, generation=1)
        .on_conflict_do_update(
            index_elements=["name"], set_={"generation": collections.c.generation + by}
        )
    )


class DocumentStore:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def submit(
        self,
        collection: str,
        uploads: Iterable[tuple[str, bytes]],
        *,
        max_bytes: int,
        most: int | None = None,
    ) -> list[Document]:
        with self._database.write() as connection:
            raise_generation(connection, collection, by=0)
            keys = [self._put(connection, collection, *upload, max_bytes) for upload in uploads]
            count = sa.select(sa.func.count()).where(within(collection))
            if most is not None and connection.execute(count).scalar_one() > most:
                raise Conflict(f"You may keep {most} files. Delete one.", code="too_many_files")
            return _described(connection, [_find(connection, key, sa.true()) for key in keys])

    def _put(
        self, connection: sa.Connection, collection: str, name: str, content: bytes, max_bytes: int
    ) -> str:
        """The same name replaces. The same content is skipped, unless it failed last time."""
        fits = len(content) <= max_bytes
        state = {
            "digest": digest_of(content),
            "size": len(content),
            "status": "pending" if fits else "failed",
            "error": None if fits else f"The file is larger than the limit of {max_bytes:,} bytes.",
            "progress": 0,
            "attempts": 0,
            "lease": None,
            "lease_until": None,
            "updated_at": self._clock(),
        }
        named = within(collection) & (documents.c.name == name)
        old = connection.execute(sa.select(documents).where(named)).first()
        key: str = old.id if old else uuid.uuid4().hex
        if old is None:
            new = {"id": key, "collection": collection, "name": name, "passages": 0}
            connection.execute(documents.insert().values(**new, **state))
        elif old.digest == state["digest"] and old.status != "failed":
            return key
        else:
            connection.execute(documents.update().where(named).values(state))
        if fits:
            connection.execute(files.delete().where(files.c.document_id == key))
            connection.execute(files.insert().values(document_id=key, content=content))
        return key

    def get(self, key: str, visible: Condition) -> Document:
        with self._database.read() as connection:
            return _described(connection, [_find(connection, key, visible)])[0]

    def page(self, collection: str, limit: int, cursor: str | None) -> Page[Document]:
        query = sa.select(documents).where(within(collection), documents.c.id > (cursor or ""))
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(documents.c.id).limit(limit + 1)).all()
            items = sorted(_described(connection, rows[:limit]), key=lambda d: d.document)
        return Page(items=items, next=rows[limit - 1].id if len(rows) > limit else None)

    def collections(self) -> list[CollectionSummary]:
        name = documents.c.collection
        query = sa.select(name, sa.func.count()).where(SHARED).group_by(name).order_by(name)
        with self._database.read() as connection:
            return [CollectionSummary(name=n, documents=c) for n, c in connection.execute(query)]

    def passage(self, key: str, visible: Condition) -> Passage:
        p = passages.c
        query = sa.select(p.id, documents.c.name.label("document"), p.section, p.page, p.text)
        query = query.join_from(passages, documents).where(p.id == key, p.held_by.is_(None))
        with self._database.read() as connection:
            row = connection.execute(query.where(visible)).first()
        if row is None:
            raise NotFound("There is no such passage. Its document may have changed.")
        return Passage(**row._asdict())

    def delete(self, key: str, visible: Condition) -> None:
        with self._database.write() as connection:
            raise_generation(connection, _find(connection, key, visible).collection)
            connection.execute(documents.delete().where(documents.c.id == key))

    def erase(self, collection: str) -> None:
        with self._database.write() as connection:
            connection.execute(collections.delete().where(collections.c.name == collection))
            connection.execute(documents.delete().where(within(collection)))

    def accept(self, key: str, warning_id: str) -> Document:
        """Releases a held section. The acceptance lasts for as long as its text is unchanged."""
        with self._database.write() as connection:
            raise_generation(connection, _find(connection, key, SHARED).collection)
            named = (warnings.c.id == warning_id) & (warnings.c.document_id == key)
            accepting = warnings.update().where(named).values(accepted=True, held=False)
            if not connection.execute(accepting).rowcount:
                raise NotFound("The document has no such warning.")
            releasing = passages.update().where(passages.c.held_by == warning_id)
            if connection.execute(releasing.values(held_by=None)).rowcount:
                changed = documents.update().where(documents.c.id == key)
                connection.execute(changed.values(version=uuid.uuid4().hex))
        return self.get(key, SHARED)


def _find(connection: sa.Connection, key: str, visible: Condition) -> sa.Row[Any]:
    row = connection.execute(sa.select(documents).where(documents.c.id == key, visible)).first()
    if row is None:
        raise NotFound("There is no such document.")
    return row


def _described(connection: sa.Connection, rows: Sequence[sa.Row[Any]]) -> list[Document]:
    keys, w = [row.id for row in rows], warnings.c
    about = w.document_id.in_(keys) & ~w.accepted
    found = defaultdict(list)
    for warning in connection.execute(sa.select(warnings).where(about).order_by(w.kind, w.id)):
        found[warning.document_id].append(DocumentWarning(**warning._asdict()))
    return [
        Document(
            **{
                **row._asdict(),
                "collection": None if is_private(row.collection) else row.collection,
            },
            document=row.name,
            warnings=found[row.id],
        )
        for row in rows
    ]
