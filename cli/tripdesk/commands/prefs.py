from typing import TYPE_CHECKING, Annotated

import typer

from tripdesk.options import AsJson, Url, Username, pass_on
from tripdesk.problem import Problem

if TYPE_CHECKING:
    from tripdesk_shared.contracts.conversation import Preferences

app = typer.Typer(help="See, set and erase what the desk remembers about you.")

PATH = "/api/me/preferences"


@app.callback(invoke_without_command=True)
def prefs(
    context: typer.Context, as_json: AsJson = False, url: Url = None, user: Username = None
) -> None:
    if context.invoked_subcommand is None:
        show(as_json, url, user)
    else:
        pass_on(context)


@app.command()
def show(as_json: AsJson = False, url: Url = None, user: Username = None) -> None:
    """Show your preferences."""
    from tripdesk.terminal import say_json

    preferences = _call("GET", None, url, user)
    if as_json:
        say_json(preferences.model_dump(mode="json"))
    else:
        _show(preferences)


@app.command("set")
def set_values(
    pairs: Annotated[list[str], typer.Argument(metavar="NAME=VALUE...")],
    url: Url = None,
    user: Username = None,
) -> None:
    """Set preferences, as in: cabin=business home_airport=ZRH"""
    if len(pairs) == 2 and "=" not in pairs[0]:
        pairs = ["=".join(pairs)]
    if not all("=" in pair for pair in pairs):
        raise Problem("Write each preference as NAME=VALUE, such as cabin=business.")
    values = {_field(name): value for name, value in (pair.split("=", 1) for pair in pairs)}
    _show(_call("PATCH", values, url, user))


@app.command()
def erase(
    names: Annotated[list[str] | None, typer.Argument(help="With none, all of them.")] = None,
    url: Url = None,
    user: Username = None,
) -> None:
    """Forget preferences."""
    from tripdesk.gateway import connect
    from tripdesk.terminal import say

    if names:
        _show(_call("PATCH", dict.fromkeys(map(_field, names)), url, user))
    else:
        with connect(url, user) as gateway:
            gateway.request("DELETE", PATH)
        say("Your preferences are erased.")


@app.command()
def summary(
    thread: Annotated[str, typer.Argument(help="The conversation's id.")],
    erase: Annotated[bool, typer.Option("--erase", help="Forget it.")] = False,
    url: Url = None,
    user: Username = None,
) -> None:
    """Show or erase the summary into which a long conversation has been folded."""
    from tripdesk.conversation import thread_path
    from tripdesk.gateway import connect
    from tripdesk.terminal import say
    from tripdesk_shared.contracts.conversation import Thread

    with connect(url, user) as gateway:
        if erase:
            gateway.request("DELETE", f"{thread_path(thread)}/summary")
            say("The summary is erased.")
        else:
            say(gateway.call("GET", thread_path(thread), Thread).summary or "It has no summary.")


def _field(name: str) -> str:
    from tripdesk_shared.contracts.conversation import Preferences

    field = name.lower().replace("-", "_")
    if field not in Preferences.model_fields:
        known = ", ".join(Preferences.model_fields)
        raise Problem(f"There is no preference {name}. There are: {known}.")
    return field


def _call(method: str, body: object, url: str | None, user: str | None) -> "Preferences":
    from tripdesk.gateway import connect
    from tripdesk_shared.contracts.conversation import Preferences

    with connect(url, user) as gateway:
        return gateway.call(method, PATH, Preferences, json=body)


def _show(preferences: "Preferences") -> None:
    from tripdesk.terminal import table

    table(("Preference", "Value"), [(name, value or "-") for name, value in preferences])
