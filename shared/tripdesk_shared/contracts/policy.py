"""The policy service: search, answers, documents, travellers' own files and embeddings."""

import re
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from tripdesk_shared.contracts.common import Citation, Language, Text, Wire
from tripdesk_shared.contracts.conversation import Usage

DEFAULT_COLLECTION = "default"
MAX_QUERY_CHARS = 2000

Collection = Annotated[str, StringConstraints(pattern=r"^\w[\w .-]{0,63}$")]
Query = Annotated[str, Field(min_length=1, max_length=MAX_QUERY_CHARS, pattern=r"^[^\x00]*$")]
Stage = Literal["bm25", "vectors", "fusion", "graph", "rerank"]
DocumentStatus = Literal["pending", "ready", "failed"]
WarningKind = Literal["conflicting_figures", "disguised_phone", "model_instruction", "unread_page"]


def is_document(path: str) -> bool:
    """Whether a file found in a folder is taken in. Hidden files and Word's lock files are not."""
    known = re.search(r"\.(md|markdown|txt|html?|csv|tsv|docx|pdf)$", path, re.IGNORECASE)
    return bool(known) and not re.search(r"(^|/)[.~]", path)


class Question(Wire):
    query: Query
    previous: Query | None = Field(
        None, description="The question before this one. Used only if `query` is a follow-up."
    )
    language: Language | None = Field(None, description="The reader's; by default the query's.")


class FileSearchRequest(Question):
    """`POST /api/me/files/search` → `SearchReply`, over the caller's own files."""

    k: int = Field(5, ge=1, le=50)


class SearchRequest(FileSearchRequest):
    """`POST /api/policy/search` → `SearchReply`."""

    collection: Collection = Field(DEFAULT_COLLECTION, description="Another one needs staff.")
    explain: bool = Field(False, description="Staff only: add each stage's ranking, uncached.")


class Passage(Wire):
    """`GET /api/policy/passages/{id}`: what a citation's `passage_id` opens, own files too."""

    id: str
    document: str
    section: str
    page: int | None = None
    text: str


class Hit(Passage):
    score: float = Field(description="From 0 to 1. It orders one reply and means no more.")


class StageRanking(Wire):
    stage: Stage
    items: list[Hit]
    ms: float


class SearchReply(Wire):
    items: list[Hit]
    stages: list[StageRanking] = []


class FileAnswerRequest(Question):
    """`POST /api/me/files/answer` → `Answer`, from the caller's own files."""

    quote_only: bool = Field(False, description="Call no language model, even if one is set.")


class AnswerRequest(FileAnswerRequest):
    """`POST /api/policy/answer` → `Answer`."""

    collection: Collection = Field(DEFAULT_COLLECTION, description="Another one needs staff.")


class Answer(Wire):
    """`answer` is verified and fit to show. Unanswered, it is a sentence that says so."""

    answered: bool
    answer: str
    citations: list[Citation] = []
    kind: Literal["quoted", "written", "declined", "blocked"] = "quoted"
    confidence: float = Field(0, description="From 0 to 1: how well the evidence fits.")
    usage: Usage = Usage()


class DocumentWarning(Wire):
    """`POST /api/policy/documents/{id}/warnings/{warning_id}/accept` (admin) → `Document`."""

    id: str
    kind: WarningKind
    detail: str
    section: str
    page: int | None = None
    quote: str = ""
    held: bool = Field(False, description="The section is kept out of answers until accepted.")


class Document(Wire):
    """Admin: `GET /api/policy/documents?collection` (a `Page`), `GET`, `DELETE …/{id}`.

    A traveller's own: `GET /api/me/files` (a `Page`), `GET`, `DELETE /api/me/files/{id}`.
    """

    id: str
    document: str
    status: DocumentStatus
    collection: str | None = Field(None, description="Null for a traveller's own file.")
    error: str | None = Field(None, description="Why it failed.")
    progress: float = Field(0, description="From 0 to 1.")
    size: int = 0
    passages: int = 0
    warnings: list[DocumentWarning] = []
    updated_at: datetime


class Uploaded(Wire):
    """202 from `POST /api/policy/documents` (admin; multipart `file`s, `collection`) and from
    `POST /api/me/files` (multipart `file`s)."""

    items: list[Document]


class CollectionSummary(Wire):
    """`GET /api/policy/collections` (staff) → a `Page` of these."""

    name: str
    documents: int


class PublishedAnswer(Wire):
    """`POST /api/policy/published` (staff) → 202 `Document`, in the default collection.

    The same `reference` replaces. The caller removes personal details first.
    """

    reference: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$", description="A case number, say.")
    question: Text = Field(min_length=1, max_length=1000)
    answer: Text = Field(min_length=1, max_length=8000)


class EmbeddingRequest(Wire):
    """`POST /internal/embeddings` (a token with the scope `embed`) → `Embeddings`."""

    texts: list[Annotated[str, Field(max_length=MAX_QUERY_CHARS)]] = Field(max_length=256)


class Embeddings(Wire):
    """Vectors of length 1, comparable only with others of the same `model`."""

    model: str
    vectors: list[list[float]]
