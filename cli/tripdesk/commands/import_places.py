from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tripdesk.options import AsJson, Url, Username


class Coordinates(StrEnum):
    wgs84 = "wgs84"
    gcj02 = "gcj02"
    bd09 = "bd09"


def places(
    file: Annotated[
        Path,
        typer.Argument(exists=True, dir_okay=False, help="CSV, XLSX or OpenStreetMap data."),
    ],
    city: Annotated[
        str | None, typer.Option(help="In English or Chinese. By default, the file's name.")
    ] = None,
    coordinates: Annotated[
        Coordinates,
        typer.Option(case_sensitive=False, help="gcj02 from AMap or Tencent, bd09 from Baidu."),
    ] = Coordinates.wgs84,
    currency: Annotated[str | None, typer.Option(help="By default, the country's.")] = None,
    timezone: Annotated[str | None, typer.Option(help="By default, the city's.")] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Drop the city's other imported places.")
    ] = False,
    as_json: AsJson = False,
    url: Url = None,
    user: Username = None,
) -> None:
    """Add a city's places to the trip planner."""
    from tripdesk.gateway import connect
    from tripdesk.terminal import note, say, say_json
    from tripdesk_shared.contracts.planner import PlacesImported

    form = {
        "city": city or file.stem.lower().removesuffix("-osm").removesuffix(".osm"),
        "coordinates": coordinates.value,
        "currency": currency,
        "timezone": timezone,
        "replace": str(replace),
    }
    with connect(url, user, admin=True) as gateway:
        done = gateway.call(
            "POST",
            "/api/places",
            PlacesImported,
            files={"file": (file.name, file.read_bytes())},
            data={name: value for name, value in form.items() if value},
            timeout=300,
        )
    if as_json:
        say_json(done.model_dump(mode="json"))
        return
    say(
        f"Imported {done.imported} places for {done.city} ({done.timezone}, {done.currency}); "
        f"skipped {done.skipped}."
    )
    for warning in done.warnings:
        note(warning)
