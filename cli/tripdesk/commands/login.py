import os
import sys
from typing import Annotated

import typer

from tripdesk.options import Url, Username


def login(
    name: Annotated[str | None, typer.Argument(help="The username.")] = None,
    url: Url = None,
    user: Username = None,
    password_stdin: Annotated[
        bool, typer.Option("--password-stdin", help="Read the password from standard input.")
    ] = False,
) -> None:
    """Sign in to a desk. Later commands use that desk and account."""
    from tripdesk.addresses import find_desk
    from tripdesk.saved import Login, saved
    from tripdesk.sign_in import by_password, keep
    from tripdesk.terminal import say

    url = find_desk(url)
    username = name or user or typer.prompt("Username")
    password = os.environ.get("TRIPDESK_PASSWORD")
    if password_stdin or not (password or sys.stdin.isatty()):
        password = sys.stdin.readline().rstrip("\r\n")
    keep(url, username, by_password(url, username, password))
    with saved() as state:
        state.login = Login(url=url, username=username)
    say(f"Signed in to {url} as {username}.")


def logout(url: Url = None) -> None:
    """End the sessions that this machine holds at a desk, and forget them."""
    from tripdesk.addresses import find_desk, http_client
    from tripdesk.problem import Problem
    from tripdesk.refusals import reaching
    from tripdesk.saved import saved
    from tripdesk.terminal import note, say

    url = find_desk(url)
    with saved() as state:
        held = state.tokens.pop(url, {})
        if state.login and state.login.url == url:
            state.login = None
    try:
        with reaching(url), http_client(url) as http:
            for tokens in held.values():
                http.post("/api/logout", json={"refresh_token": tokens.refresh_token})
    except Problem:
        note("The desk cannot be reached, so the sessions are forgotten here but not ended there.")
    say(f"Signed out of {url}." if held else f"Not signed in to {url}.")
