from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tripdesk.commands.import_places import places
from tripdesk.options import AsJson, Url, Username
from tripdesk.problem import Problem

app = typer.Typer(help="Load your own inventory, all of a file or none.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(exists=True, dir_okay=False)]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Check and report, but change nothing.")]
WAIT_SECONDS = 1800


class Kind(StrEnum):
    flights = "flights"
    hotels = "hotels"
    cars = "cars"
    excursions = "excursions"
    fare_rules = "fare-rules"
    cities = "cities"


def _upload(
    kind: str, file: Path, form: dict[str, bool], as_json: bool, url: str | None, user: str | None
) -> None:
    from tripdesk.gateway import Refused, connect
    from tripdesk.terminal import note, say, say_json
    from tripdesk_shared.contracts.imports import CellError, ImportReport

    with connect(url, user, admin=True) as gateway, file.open("rb") as content:
        upload = {"files": {"file": (file.name, content)}, "data": form, "timeout": WAIT_SECONDS}
        try:
            report = gateway.call("POST", f"/api/inventory/{kind}", ImportReport, **upload)
        except Refused as refusal:
            if not isinstance(errors := refusal.facts.get("errors"), list):
                raise
            if as_json:
                say_json(refusal.facts)
            for error in errors:
                note(CellError.model_validate(error).message, "")
            raise Problem(f"Nothing was imported. Errors: {refusal.facts['count']}.") from None
    if as_json:
        say_json(report.model_dump(mode="json"))
        return
    say(f"Read {report.rows:,} rows." + " This dry run changed nothing." * report.dry_run)
    outcomes = {"New": report.created, "Updated": report.updated, "Unchanged": report.unchanged}
    for outcome, counts in outcomes.items():
        if counts:
            say(f"{outcome}: {', '.join(f'{things} {n:,}' for things, n in counts.items())}")
    for assumption in report.assumptions:
        say(f"- {assumption}")


def _table_command(kind: Kind) -> Callable[..., None]:
    def command(
        file: File,
        dry_run: DryRun = False,
        as_json: AsJson = False,
        url: Url = None,
        user: Username = None,
    ) -> None:
        _upload(kind, file, {"dry_run": dry_run}, as_json, url, user)

    return command


for _kind in Kind:
    _summary = f"Add or update {_kind.replace('-', ' ')} from a CSV or XLSX file."
    app.command(_kind.value, help=_summary)(_table_command(_kind))


@app.command()
def legacy(
    file: File,
    shift_to_today: Annotated[
        bool,
        typer.Option("--shift-to-today", help="Move every date, so that its present is today."),
    ] = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    url: Url = None,
    user: Username = None,
) -> None:
    """Load the tutorial's travel2.sqlite, tickets included."""
    form = {"dry_run": dry_run, "shift_to_today": shift_to_today}
    _upload("legacy", file, form, as_json, url, user)


@app.command()
def template(
    kind: Kind,
    file: Annotated[
        Path | None,
        typer.Argument(dir_okay=False, help="A .csv or .xlsx file. By default, KIND.csv."),
    ] = None,
    url: Url = None,
    user: Username = None,
) -> None:
    """Write a file to fill in, with every column and two example rows."""
    from tripdesk.gateway import connect
    from tripdesk.terminal import say

    file = file or Path(f"{kind}.csv")
    if file.exists():
        raise Problem(f"{file} exists already. Name another file.")
    params = {"format": "xlsx" if file.suffix.lower() == ".xlsx" else "csv"}
    with connect(url, user, admin=True) as gateway:
        reply = gateway.request("GET", f"/api/inventory/templates/{kind}", params=params)
    file.write_bytes(reply.content)
    say(f"Wrote {file}. Fill it in, then run: tripdesk import {kind} {file} --dry-run")


app.command()(places)
