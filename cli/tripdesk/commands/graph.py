from typing import Annotated

import typer

from tripdesk.options import Url, Username


def graph(
    flow: Annotated[str | None, typer.Argument(help="A flow to draw instead.")] = None,
    names: Annotated[bool, typer.Option("--list", help="List the flows' names.")] = False,
    url: Url = None,
    user: Username = None,
) -> None:
    """Print the agent's graph, or one flow, as Mermaid."""
    from tripdesk.gateway import connect
    from tripdesk.terminal import say
    from tripdesk_shared.contracts.conversation import GraphDrawing

    with connect(url, user, admin=True) as gateway:
        drawing = gateway.call("GET", "/api/graph/structure", GraphDrawing, params={"flow": flow})
    say("\n".join(drawing.flows) if names else drawing.mermaid)


def inspect(url: Url = None) -> None:
    """Open the inspector in a browser: a chat beside the live graph, for staff."""
    import webbrowser

    from tripdesk.addresses import find_desk, http_client
    from tripdesk.refusals import answered, reaching
    from tripdesk.terminal import say

    url = find_desk(url)
    with reaching(url), http_client(url) as http:
        answered(http.get("/healthz"))
    say(f"The inspector is at {url}/app/inspector. Sign in there as staff or admin.")
    webbrowser.open(f"{url}/app/inspector")
