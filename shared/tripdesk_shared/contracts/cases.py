"""Support cases: what the assistant hands to a person.

POST /api/cases (or the MCP tool `open_case`) takes a CaseRequest and gives the Case.
GET /api/cases takes a CaseSearch; GET and PATCH /api/cases/{id} read and update one.
GET /api/cases/team?category gives the Team that would get it; GET /api/cases/teams lists all.
Staff: GET /api/cases/{id}/similar gives a page of closed Cases, and /draft a CaseDraft.
"""

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from tripdesk_shared.contracts.booking import Id, Words
from tripdesk_shared.contracts.common import Language, Text, Wire

Category = Literal[
    "question", "complaint", "refund_dispute", "lost_baggage", "special_assistance", "suggestion"
]
CaseStatus = Literal["open", "answered", "closed"]
Paragraphs = Annotated[Text, Field(max_length=20_000)]


class CaseFacts(Wire):
    category: Category = "question"
    summary: Annotated[Paragraphs, Field(pattern=r"\S")]
    who: Paragraphs | None = None
    what: Paragraphs | None = None
    when: Paragraphs | None = None
    where: Paragraphs | None = None
    outcome: Paragraphs | None = Field(None, description="What the traveller wants to happen")
    booking_ids: list[Id] = Field([], max_length=50)
    thread_id: Id | None = None
    language: Language = "en"


class CaseRequest(CaseFacts):
    idempotency_key: Id | None = Field(None, description="A repeat returns the first case")


class Team(Wire):
    code: str
    name: str
    name_zh: str
    categories: list[Category] = []
    responsibilities: str = ""


class Case(CaseRequest):
    id: str
    owner_id: str
    status: CaseStatus
    team: str = Field(description="The team's code")
    team_name: str
    team_name_zh: str
    answer: str | None = None
    answered_at: AwareDatetime | None = None
    created_at: AwareDatetime
    updated_at: AwareDatetime


class CaseSearch(Wire):
    """Newest first. Staff see everybody's unless they ask for `mine` or a key."""

    status: CaseStatus | None = None
    category: Category | None = None
    team: Words | None = None
    idempotency_key: Id | None = None
    mine: bool = False
    limit: int = Field(50, ge=1, le=200)
    cursor: str | None = Field(None, pattern="^[0-9]{1,9}$")


class CaseUpdate(Wire):
    """Staff may set anything. A traveller may only close their own case."""

    answer: Annotated[Paragraphs, Field(pattern=r"\S")] | None = None
    status: CaseStatus | None = None
    team: Words | None = None


class CaseDraft(Wire):
    """A question and its answer without personal details, for staff to check and publish."""

    question: str
    answer: str
