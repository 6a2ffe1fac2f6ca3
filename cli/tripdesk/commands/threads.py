from tripdesk.options import Url, Username


def threads(url: Url = None, user: Username = None) -> None:
    """List your conversations. `tripdesk chat --thread ID` goes on with one."""
    from tripdesk.gateway import connect
    from tripdesk.showing import when
    from tripdesk.terminal import table
    from tripdesk_shared.contracts.conversation import ThreadSummary

    with connect(url, user) as gateway:
        found = gateway.every("/api/threads", ThreadSummary)
        rows = [(t.id, t.title, t.turns, when(t.updated_at.astimezone())) for t in found]
    table(("Id", "Title", "Turns", "Last turn"), rows)
