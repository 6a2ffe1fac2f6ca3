"""Opens, reads and answers cases."""

from typing import Any

import sqlalchemy as sa

from tripdesk_booking.bookings.store import owned
from tripdesk_booking.cases.teams import team_for
from tripdesk_booking.ledger.audit import record
from tripdesk_booking.notices import store as notices
from tripdesk_booking.office import Office
from tripdesk_booking.paging import rows_of
from tripdesk_booking.references import new_reference
from tripdesk_booking.tables import cases
from tripdesk_booking.words import Said, refusal, say
from tripdesk_shared.contracts.cases import Case, CaseRequest, CaseSearch, CaseUpdate
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.database import insert
from tripdesk_shared.errors import Forbidden, Invalid
from tripdesk_shared.identity import Caller

Row = sa.Row[*tuple[Any, ...]]


def _team_name(office: Office, code: str) -> Said:
    """A team that has left the operator's table is still shown, by its code."""
    names = (Said(team.name, team.name_zh) for team in office.teams if team.code == code)
    return next(names, Said(code, code))


def as_case(office: Office, row: Row) -> Case:
    name = _team_name(office, row.team)
    return Case(**{**row.facts, **row._mapping}, team_name=name.en, team_name_zh=name.zh)


def open_case(office: Office, caller: Caller, request: CaseRequest) -> Case:
    key = {"owner_id": caller.id, "idempotency_key": request.idempotency_key}
    with office.write() as shelf:
        connection = shelf.connection
        concerned = owned(shelf, caller.passenger_id, request.booking_ids)
        facts = request.model_dump(mode="json", exclude={"category", "idempotency_key"})
        values = {
            **key,
            "owner_name": caller.name,
            "category": request.category,
            "facts": {
                **facts,
                "who": request.who or caller.name or None,
                "booking_ids": list(concerned),
            },
            "status": "open",
            "team": team_for(office.teams, request.category).code,
            "created_at": shelf.now,
            "updated_at": shelf.now,
        }
        add = insert(connection, cases).on_conflict_do_nothing().returning(cases)
        while not (
            row := connection.execute(add, {**values, "id": f"C-{new_reference()}"}).first()
        ):
            # Either this key has its case already, or the reference was taken.
            same_key = sa.select(cases).filter_by(**key).where(cases.c.idempotency_key.is_not(None))
            if first := connection.execute(same_key).first():
                return as_case(office, first)
        record(connection, shelf.now, caller.id, "open_case", row.id, row.team)
        return as_case(office, row)


def visible(connection: sa.Connection, caller: Caller, case_id: str, *, lock: bool = False) -> Row:
    query = sa.select(cases).filter_by(id=case_id.upper())
    if not caller.is_staff:
        query = query.filter_by(owner_id=caller.id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise refusal("not_found", 404, thing=say("thing.case"))
    return row


def list_cases(office: Office, caller: Caller, search: CaseSearch) -> Page[Case]:
    equal = search.model_dump(exclude={"mine", "limit", "cursor"}, exclude_none=True)
    if search.mine or search.idempotency_key or not caller.is_staff:
        equal["owner_id"] = caller.id
    query = sa.select(cases).filter_by(**equal).order_by(cases.c.number.desc())
    with office.database.read() as connection:
        rows, following = rows_of(connection, query, search.limit, search.cursor)
    return Page(items=[as_case(office, row) for row in rows], next=following)


def update_case(office: Office, caller: Caller, case_id: str, update: CaseUpdate) -> Case:
    now, values = office.clock(), update.model_dump(exclude_none=True)
    with office.database.write() as connection:
        row = visible(connection, caller, case_id, lock=True)
        if not caller.is_staff and values != {"status": "closed"}:
            raise Forbidden("A traveller may only close a case.")
        codes = [team.code for team in office.teams]
        if update.team is not None and update.team not in codes:
            raise Invalid(f"There is no such team. The teams are {', '.join(codes)}.")
        if update.answer and update.answer != row.answer:
            values = {"status": "answered", **values, "answered_at": now}
            team = _team_name(office, update.team or row.team)
            text = say("notice.case_answered", team=team, id=row.id, answer=update.answer)
            about = {
                "owner_id": row.owner_id,
                "case_id": row.id,
                "thread_id": row.facts["thread_id"],
            }
            notices.post(connection, now, "case_answered", text, **about)
        statement = cases.update().filter_by(id=row.id).values(**values, updated_at=now)
        row = connection.execute(statement.returning(cases)).one()
        record(connection, now, caller.id, "update_case", row.id, f"{row.status} {row.team}")
        return as_case(office, row)
