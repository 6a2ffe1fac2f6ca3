"""The operator's documents."""

from html import escape
from typing import Annotated

from fastapi import APIRouter, Form, Query, UploadFile

from tripdesk_policy.documents.store import SHARED
from tripdesk_policy.reading.blocks import tidy
from tripdesk_policy.routes.parts import Cursor, Limit, Wired
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.contracts.policy import (
    DEFAULT_COLLECTION,
    Collection,
    CollectionSummary,
    Document,
    PublishedAnswer,
    Uploaded,
)
from tripdesk_shared.identity import Admin, Staff

router = APIRouter(prefix="/api/policy", tags=["policy documents"])


@router.post("/documents", status_code=202)
def upload_documents(
    _: Admin,
    parts: Wired,
    file: list[UploadFile],
    collection: Annotated[Collection | None, Form()] = None,
    in_query: Annotated[Collection, Query(alias="collection")] = DEFAULT_COLLECTION,
) -> Uploaded:
    """Markdown, text, HTML, DOCX, CSV or PDF, indexed in the background. The same name replaces."""
    return parts.take(collection or in_query, file)


@router.get("/documents")
def list_documents(
    _: Admin,
    parts: Wired,
    collection: Collection = DEFAULT_COLLECTION,
    limit: Limit = 1000,
    cursor: Cursor = None,
) -> Page[Document]:
    return parts.store.page(collection, limit, cursor)


@router.get("/documents/{id}")
def get_document(id: str, _: Admin, parts: Wired) -> Document:
    return parts.store.get(id, SHARED)


@router.delete("/documents/{id}", status_code=204)
def delete_document(id: str, _: Admin, parts: Wired) -> None:
    parts.store.delete(id, SHARED)


@router.post("/documents/{id}/warnings/{warning_id}/accept")
def accept_warning(id: str, warning_id: str, _: Admin, parts: Wired) -> Document:
    """Dismisses the warning, and serves the section if it was held."""
    return parts.store.accept(id, warning_id)


@router.get("/collections")
def list_collections(_: Staff, parts: Wired) -> Page[CollectionSummary]:
    return Page(items=parts.store.collections())


@router.post("/published", status_code=202)
def publish_answer(published: PublishedAnswer, _: Staff, parts: Wired) -> Document:
    """Adds a support case's answer to the default collection."""
    page = f"<h1>{escape(tidy(published.question))}</h1><pre>{escape(published.answer)}</pre>"
    files = [(f"published/{published.reference}.html", page.encode())]
    limit = parts.settings.max_document_bytes
    (document,) = parts.store.submit(DEFAULT_COLLECTION, files, max_bytes=limit)
    parts.background.wake()
    return document
