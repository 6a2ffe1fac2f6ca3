from typing import Annotated, Literal, get_args

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Form, Query, Response, UploadFile

from tripdesk_booking import tables
from tripdesk_booking.imports import layouts, loading
from tripdesk_booking.office import AtOffice
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.contracts.imports import ImportReport, Layout, TableKind
from tripdesk_shared.identity import Admin

router = APIRouter(prefix="/api/inventory", tags=["inventory"])
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


async def _dry_run(
    dry_run: Annotated[bool, Form(description="Check and report, but change nothing")] = False,
    in_query: Annotated[bool, Query(alias="dry_run")] = False,
) -> bool:
    """In the form or the query: a trial that ran for real would be a bad surprise."""
    return dry_run or in_query


DryRun = Annotated[bool, Depends(_dry_run)]


@router.get("")
def list_layouts(office: AtOffice, _: Admin) -> Page[Layout]:
    """The tables that can be imported, with their columns."""
    kind = tables.products.c.kind
    with office.read() as shelf:
        query = sa.select(kind, sa.func.count()).where(tables.products.c.on_sale).group_by(kind)
        stored = {f"{name}s": count for name, count in shelf.connection.execute(query)}
    stored |= {"fare-rules": len(shelf.reference.rules), "cities": len(shelf.reference.cities)}
    return Page(
        items=[
            Layout(kind=name, stored=stored.get(name, 0), columns=layouts.columns_of(name))
            for name in get_args(TableKind)
        ]
    )


@router.get(
    "/templates/{kind}",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}, XLSX: {}}}},
)
def get_template(_: Admin, kind: TableKind, format: Literal["csv", "xlsx"] = "csv") -> Response:
    """Every column, with two example rows that import as they are."""
    return Response(
        layouts.csv_template(kind) if format == "csv" else layouts.xlsx_template(kind),
        media_type="text/csv" if format == "csv" else XLSX,
        headers={"Content-Disposition": f'attachment; filename="{kind}.{format}"'},
    )


@router.post("/legacy")
def import_legacy_database(
    office: AtOffice,
    caller: Admin,
    file: UploadFile,
    dry_run: DryRun,
    shift_to_today: Annotated[bool, Form(description="Move its present to today")] = False,
) -> ImportReport:
    """The tutorial's SQLite database, tickets included."""
    return loading.load_legacy(office, caller, file.file, dry_run=dry_run, shift=shift_to_today)


@router.post("/{kind}")
def import_table(
    office: AtOffice, caller: Admin, kind: TableKind, file: UploadFile, dry_run: DryRun
) -> ImportReport:
    """A CSV or XLSX table. Rows add or update by key, and one bad cell refuses the whole file."""
    return loading.load_table(office, caller, kind, file.file, dry_run=dry_run)
