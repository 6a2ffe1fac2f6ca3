"""The `tripdesk` command."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from tripdesk.commands import (
    backup,
    bookings,
    chat,
    doctor,
    graph,
    import_inventory,
    ingest,
    keys,
    login,
    prefs,
    project,
    secrets,
    threads,
    up,
    users,
)
from tripdesk.commands import eval as evaluation
from tripdesk.problem import Problem

RUN, TRAVEL, MANAGE, BUILD = "Run a desk", "Travel", "Manage a desk", "Make it your own"

app = typer.Typer(
    help="A self-hosted travel desk. Start with `tripdesk up`, then `tripdesk chat`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _add(panel: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(rich_help_panel=panel)(command)


_add(RUN, up.up, doctor.doctor, backup.backup, backup.restore, secrets.secrets)
_add(TRAVEL, chat.chat, chat.ask, threads.threads, bookings.bookings, login.login, login.logout)
_add(MANAGE, ingest.ingest)
_add(BUILD, graph.graph, graph.inspect)
app.command("eval", rich_help_panel=BUILD)(evaluation.evaluate)
app.add_typer(import_inventory.app, name="import", rich_help_panel=MANAGE)
app.add_typer(keys.app, name="keys", rich_help_panel=RUN)
app.add_typer(prefs.app, name="prefs", rich_help_panel=TRAVEL)
app.add_typer(users.app, name="users", rich_help_panel=MANAGE)
for name, summary in project.SUMMARIES.items():
    app.command(name, help=summary, context_settings=project.PASS_THROUGH, rich_help_panel=BUILD)(
        project.project
    )


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tripdesk {version('tripdesk')}")
        raise typer.Exit


@app.callback()
def _common(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        app(prog_name="tripdesk")
    except (Problem, OSError) as problem:
        from tripdesk.terminal import note

        note(problem, "red")
        sys.exit(1)


if __name__ == "__main__":
    main()
