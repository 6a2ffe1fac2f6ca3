"""Staff mark a departure delayed or cancelled. Its travellers get a notice and a waiver."""

import sqlalchemy as sa

from tripdesk_booking.bookings.retiming import retime
from tripdesk_booking.bookings.store import held_from
from tripdesk_booking.flights.status import departures, status_of
from tripdesk_booking.inventory.records import Run
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.ledger.audit import record
from tripdesk_booking.notices import store as notices
from tripdesk_booking.office import Office
from tripdesk_booking.tables import bookings, disruptions, holds
from tripdesk_booking.words import refusal, say
from tripdesk_shared.contracts.trips import Disruption, FlightStatus
from tripdesk_shared.errors import Invalid
from tripdesk_shared.identity import Caller


def mark(office: Office, caller: Caller, flight_no: str, news: Disruption) -> FlightStatus:
    if news.status == "delayed" and not news.delay_minutes:
        raise Invalid("A delayed flight needs `delay_minutes`.")
    delay = news.delay_minutes if news.status == "delayed" else 0
    with office.revise() as connection:
        shelf = office.shelf(connection)
        before = _departure(shelf, flight_no, news)
        key = {"product": before.product.code, "day": news.date}
        connection.execute(disruptions.delete().filter_by(**key))
        if news.status != "scheduled":
            row = {**key, "status": news.status, "delay_minutes": delay, "reason": news.reason}
            connection.execute(disruptions.insert(), row)
        run = shelf.runs([(before.product, before.period)])[0]
        if (run.status, delay) != (before.status, before.delay_minutes):
            retime(shelf, [run.product.code], tell=False)
            _tell_travellers(shelf, run, news.reason)
        detail = f"{news.date} {news.status} {delay}"
        record(connection, shelf.now, caller.id, "flight_status", run.product.flight_no, detail)
        return status_of(shelf, run, staff=True)


def _departure(shelf: Shelf, flight_no: str, news: Disruption) -> Run:
    runs = departures(shelf, flight_no, news.date)
    if news.origin:
        runs = [run for run in runs if run.product.from_airport == news.origin.strip().upper()]
    if not runs:
        raise refusal("unknown_flight", 404, flight_no=flight_no[:20])
    if len(airports := sorted({run.product.from_airport for run in runs})) > 1:
        raise Invalid(f"That number leaves from {' and '.join(airports)}. Give one as `origin`.")
    return runs[0]


def _tell_travellers(shelf: Shelf, run: Run, reason: str) -> None:
    connection, product, day = shelf.connection, run.product, run.period.start.date()
    aboard = sa.select(holds.c.booking_id).filter_by(product=product.code, day=day)
    rows = connection.execute(sa.select(bookings).where(bookings.c.id.in_(aboard))).all()
    kind = "flight_restored" if run.status == "scheduled" else f"flight_{run.status}"
    cities = {
        "origin": shelf.reference.name(product.origin),
        "city": shelf.reference.name(product.city),
    }
    facts = {
        "flight": say("notice.flight", number=product.flight_no, day=day, **cities),
        "minutes": run.delay_minutes,
        "departure": run.start,
        "reason": say("notice.reason", reason=reason.rstrip(".。 ")) if reason.strip() else "",
    }
    for row, held in zip(rows, held_from(shelf, rows), strict=True):
        disrupted = any(leg.status != "scheduled" for leg in held.choice.runs)
        update = bookings.update().filter_by(id=row.id)
        connection.execute(update.values(disrupted=disrupted, version=row.version + 1))
        if row.passenger_id is None:
            continue
        # The other leg's news still stands when this one is restored.
        if run.status != "scheduled" or not disrupted:
            notices.withdraw(connection, row.passenger_id, row.id)
        text = say(f"notice.{kind}", id=row.id, **facts)
        notices.post(
            connection, shelf.now, kind, text, passenger_id=row.passenger_id, booking_id=row.id
        )
