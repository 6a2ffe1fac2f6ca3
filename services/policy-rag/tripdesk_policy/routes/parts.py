"""What the routes are given, and the parameters they share."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request, UploadFile

from tripdesk_policy.background import Background
from tripdesk_policy.documents.store import DocumentStore, is_private
from tripdesk_policy.index.replica import Replica
from tripdesk_policy.librarian import Librarian
from tripdesk_policy.models.encoder import Encoder
from tripdesk_policy.reading.blocks import tidy
from tripdesk_policy.settings import PolicySettings
from tripdesk_shared.contracts.policy import Uploaded
from tripdesk_shared.database import Database
from tripdesk_shared.errors import Invalid

LONGEST_NAME = 255


@dataclass(frozen=True)
class Parts:
    settings: PolicySettings
    database: Database
    store: DocumentStore
    replica: Replica
    encoder: Encoder
    librarian: Librarian
    background: Background

    def take(self, collection: str, uploads: list[UploadFile]) -> Uploaded:
        names = [tidy(upload.filename or "") for upload in uploads]
        if not all(0 < len(name) <= LONGEST_NAME for name in names):
            raise Invalid(f"Every file needs a name of at most {LONGEST_NAME} characters.")
        if len(set(names)) < len(names):
            raise Invalid("Two files have the same name, so one would replace the other.")
        own = is_private(collection)
        limit = self.settings.max_own_file_bytes if own else self.settings.max_document_bytes
        most = self.settings.max_own_files if own else None
        files = ((n, upload.file.read(limit + 1)) for n, upload in zip(names, uploads, strict=True))
        items = self.store.submit(collection, files, max_bytes=limit, most=most)
        self.background.wake()
        return Uploaded(items=items)


async def _parts(request: Request) -> Parts:
    return request.app.state.parts  # type: ignore[no-any-return]


async def _ready(parts: "Wired") -> Parts:
    parts.background.check_ready()
    return parts


Wired = Annotated[Parts, Depends(_parts)]
Ready = Annotated[Parts, Depends(_ready)]
Limit = Annotated[int, Query(ge=1, le=1000)]
Cursor = Annotated[str | None, Query(max_length=64)]
