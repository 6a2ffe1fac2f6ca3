"""Forgets a person. Money and stock stay on the books, with nobody's name on them."""

from fastapi import APIRouter

from tripdesk_booking.office import AtOffice
from tripdesk_booking.tables import audit, bookings, cases, notices, quotes
from tripdesk_shared.identity import Erasing

router = APIRouter(include_in_schema=False)


@router.post("/internal/erase", status_code=204)
def erase(office: AtOffice, person: Erasing) -> None:
    passenger = {"passenger_id": person.passenger_id}
    statements = (
        quotes.delete().filter_by(**passenger, committed_at=None),
        quotes.update()
        .filter_by(**passenger)
        .values(passenger_id=None, request=[], shown={}, result={}),
        bookings.update().filter_by(**passenger).values(passenger_id=None, travellers=[]),
        notices.delete().filter_by(**passenger),
        cases.delete().filter_by(owner_id=person.id),
        notices.delete().filter_by(owner_id=person.id),
        audit.update().filter_by(actor=person.id).values(actor="erased"),
    )
    with office.database.write() as connection:
        for statement in statements:
            connection.execute(statement)
