"""Loading an operator's own inventory. Every route is for admins.

GET  /api/inventory                    a page of Layout, one for each kind of table
GET  /api/inventory/templates/{kind}   a file to fill in; `?format=csv` or `xlsx`
POST /api/inventory/{kind}             multipart `file` and `dry_run` → ImportReport
POST /api/inventory/legacy             the same, with `shift_to_today`, for the tutorial database

A file with mistakes changes nothing: it gets 422 `import_refused`, whose `facts.errors` is a list
of CellError and `facts.count` their full number. One that is no table at all gets `bad_table`.
"""

from typing import Literal

from pydantic import Field

from tripdesk_shared.contracts.common import Wire

TableKind = Literal["flights", "hotels", "cars", "excursions", "fare-rules", "cities"]


class Column(Wire):
    name: str
    required: bool = False
    help: str
    also: list[str] = Field([], description="Other headings that are understood")
    examples: list[str] = []


class Layout(Wire):
    kind: TableKind
    stored: int = Field(description="How many of this kind the desk has")
    columns: list[Column]


class CellError(Wire):
    line: int
    column: str
    message: str = Field(description="A whole sentence, which names the line and the column too")


class ImportReport(Wire):
    kind: TableKind | Literal["legacy"]
    dry_run: bool
    rows: int
    created: dict[str, int] = Field(description="By what was made: `hotels`, `cities`, `bookings`")
    updated: dict[str, int]
    unchanged: dict[str, int]
    assumptions: list[str] = Field(description="What the file did not say, and what was left out")
