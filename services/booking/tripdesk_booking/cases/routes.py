from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Query

from tripdesk_booking.cases import reuse, store
from tripdesk_booking.cases.teams import team_for
from tripdesk_booking.office import AtOffice
from tripdesk_booking.tables import bookings
from tripdesk_shared.contracts.cases import (
    Case,
    CaseDraft,
    CaseRequest,
    CaseSearch,
    CaseUpdate,
    Category,
    Team,
)
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.identity import Member, Staff

router = APIRouter(prefix="/api/cases", tags=["cases"])


@router.get("")
def list_cases(
    office: AtOffice, caller: Member, search: Annotated[CaseSearch, Query()]
) -> Page[Case]:
    """The caller's cases, or for staff everybody's, newest first."""
    return store.list_cases(office, caller, search)


@router.post("")
def open_case(office: AtOffice, caller: Member, request: CaseRequest) -> Case:
    """Open a case with the team that is responsible for its category."""
    return store.open_case(office, caller, request)


@router.get("/teams")
def list_teams(office: AtOffice, _: Member) -> Page[Team]:
    return Page(items=office.teams)


@router.get("/team")
def get_team(office: AtOffice, _: Member, category: Category) -> Team:
    """The team that a case of this category would go to."""
    return team_for(office.teams, category)


@router.get("/{case_id}")
def get_case(office: AtOffice, caller: Member, case_id: str) -> Case:
    with office.database.read() as connection:
        return store.as_case(office, store.visible(connection, caller, case_id))


@router.patch("/{case_id}")
def update_case(office: AtOffice, caller: Member, case_id: str, update: CaseUpdate) -> Case:
    """Answer, reassign or close. A new answer reaches the traveller as a notice."""
    return store.update_case(office, caller, case_id, update)


@router.get("/{case_id}/similar")
def list_similar_cases(office: AtOffice, caller: Staff, case_id: str) -> Page[Case]:
    """Closed, answered cases that read like this one, best first."""
    with office.database.read() as connection:
        rows = reuse.similar(connection, store.visible(connection, caller, case_id))
    return Page(items=[store.as_case(office, row) for row in rows])


@router.get("/{case_id}/draft")
def get_draft(office: AtOffice, caller: Staff, case_id: str) -> CaseDraft:
    """The question and answer without personal details. Read it before publishing it."""
    with office.database.read() as connection:
        case = store.visible(connection, caller, case_id)
        query = sa.select(bookings.c.travellers).where(bookings.c.id.in_(case.facts["booking_ids"]))
        travellers = [name for names in connection.scalars(query) for name in names]
    return reuse.draft(case, travellers)
