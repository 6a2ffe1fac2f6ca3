"""An import from start to finish. A dry run does all the same work, and then rolls back."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import sqlalchemy as sa

from tripdesk_booking.imports.cells import Cells, currency_signs
from tripdesk_booking.imports.layouts import columns_of, data
from tripdesk_booking.imports.legacy.database import import_legacy
from tripdesk_booking.imports.legacy.source import opened
from tripdesk_booking.imports.listings import read_listing
from tripdesk_booking.imports.places import Places
from tripdesk_booking.imports.reference_tables import import_cities, import_rules
from tripdesk_booking.imports.report import Report
from tripdesk_booking.imports.stocking import store_listings
from tripdesk_booking.ledger.audit import record
from tripdesk_booking.office import Office
from tripdesk_shared.contracts.booking import Kind
from tripdesk_shared.contracts.fares import Desk
from tripdesk_shared.contracts.imports import ImportReport, TableKind
from tripdesk_shared.errors import TooLarge
from tripdesk_shared.identity import Caller
from tripdesk_shared.tables import BadTable, Table, read_table

MOST_ROWS, MOST_BYTES = 100_000, 30_000_000
PRODUCTS: dict[str, Kind] = {
    "flights": "flight",
    "hotels": "hotel",
    "cars": "car",
    "excursions": "excursion",
}


@contextmanager
def _transaction(
    office: Office, caller: Caller, kind: str, report: Report, dry_run: bool
) -> Iterator[sa.Connection]:
    with office.revise() as connection:
        yield connection
        report.raise_errors()
        record(connection, office.clock(), caller.id, "import", kind, f"{report.rows} rows")
        if dry_run:
            connection.rollback()


def _refuse_other_currencies(table: Table, desk: Desk) -> None:
    """A heading such as "Price (EUR)" is understood without its brackets, which must not hide."""
    own = {sign.upper() for sign in currency_signs(desk.currency)}
    codes = {*desk.exchange_rates, *data("values")["currency"]}
    others = {sign.upper() for code in codes for sign in currency_signs(code)} - own
    for heading in table.headings.values():
        if others & set(re.split(r"[()（）/\s]+", heading.upper())):
            raise BadTable(f"The column {heading} is not in the desk's currency, {desk.currency}.")


def load_table(
    office: Office, caller: Caller, kind: TableKind, file: BinaryIO, *, dry_run: bool
) -> ImportReport:
    if len(content := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise TooLarge(f"A table may have at most {MOST_BYTES:,} bytes. Split the file.")
    columns, report = columns_of(kind), Report()
    required = [column.name for column in columns if column.required]
    headings = {column.name: column.also for column in columns}
    table = read_table(content, headings, required=required, max_rows=MOST_ROWS)
    if not table.rows:
        raise BadTable("The table has a header but no rows.")
    report.rows = len(table.rows)
    report.assume(f"These columns were not read: {', '.join(table.ignored)}.", bool(table.ignored))
    with _transaction(office, caller, kind, report, dry_run) as connection:
        shelf = office.shelf(connection)
        _refuse_other_currencies(table, shelf.desk)
        needed = set(required)
        rows = [Cells(row, needed, shelf.desk.currency, report) for row in table.rows]
        if kind in PRODUCTS:
            ends = {row.text(column) for row in table.rows for column in ("origin", "destination")}
            places = Places(shelf, report, {row.text("city") for row in table.rows}, ends)
            read = (read_listing(shelf, places, cells, PRODUCTS[kind]) for cells in rows)
            store_listings(office, connection, PRODUCTS[kind], list(filter(None, read)), report)
        else:
            (import_rules if kind == "fare-rules" else import_cities)(shelf, rows)
    return report.finished(kind, dry_run=dry_run)


def load_legacy(
    office: Office, caller: Caller, file: BinaryIO, *, dry_run: bool, shift: bool
) -> ImportReport:
    report = Report()
    with (
        opened(file) as source,
        _transaction(office, caller, "legacy", report, dry_run) as connection,
    ):
        import_legacy(office.shelf(connection), source, report, shift=shift)
    return report.finished("legacy", dry_run=dry_run)
