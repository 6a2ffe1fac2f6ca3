from pathlib import Path
from typing import Annotated

import typer


def up(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The gateway's port.", show_default="8000")
    ] = None,
    host: Annotated[
        str | None, typer.Option(help="0.0.0.0 lets other machines in.", show_default="127.0.0.1")
    ] = None,
    data_dir: Annotated[
        Path | None, typer.Option(help="Where everything is kept.", show_default="./data")
    ] = None,
    project: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="A folder made by `tripdesk init`."),
    ] = None,
    demo: Annotated[
        bool | None, typer.Option("--demo/--no-demo", help="Load the demo data, or start empty.")
    ] = None,
    planner: Annotated[bool, typer.Option(help="Run the trip planner too.")] = True,
) -> None:
    """Run the whole desk on this machine, until Ctrl-C."""
    from tripdesk.launcher.run import run_desk

    given = {"port": port, "host": host, "data_dir": data_dir, "project_dir": project, "demo": demo}
    run_desk({name: value for name, value in given.items() if value is not None}, planner=planner)
