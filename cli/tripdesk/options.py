"""Options that every client of the gateway takes."""

from typing import Annotated

import typer

Url = Annotated[
    str | None,
    typer.Option(
        "--url",
        envvar="TRIPDESK_URL",
        help="The desk's address. By default that of your last login, or of `tripdesk up` here.",
    ),
]
Username = Annotated[
    str | None,
    typer.Option(
        "--user",
        "-u",
        envvar="TRIPDESK_USER",
        help="The account to act as. Its password comes from TRIPDESK_PASSWORD, or is asked for.",
    ),
]
Thread = Annotated[str | None, typer.Option("--thread", help="The conversation's id.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the desk's reply as JSON.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def pass_on(context: typer.Context) -> None:
    """Lets a group's options stand before the name of its subcommand as well as after it."""
    given = {name: value for name, value in context.params.items() if value}
    context.default_map = {context.invoked_subcommand or "": given}
