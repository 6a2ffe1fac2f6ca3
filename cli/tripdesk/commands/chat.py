import sys
from typing import Annotated

import typer

from tripdesk.options import AsJson, Thread, Url, Username

Trace = Annotated[bool, typer.Option("--trace", help="Show each turn's commands and timings.")]


def chat(
    thread: Thread = None, trace: Trace = False, url: Url = None, user: Username = None
) -> None:
    """Talk to the desk, in English or Chinese."""
    from tripdesk.chatting import chat_until_end
    from tripdesk.gateway import connect

    with connect(url, user) as gateway:
        chat_until_end(gateway, thread, trace=trace)


def ask(
    message: Annotated[list[str], typer.Argument(help="What to say; - reads standard input.")],
    thread: Thread = None,
    trace: Trace = False,
    as_json: AsJson = False,
    url: Url = None,
    user: Username = None,
) -> None:
    """Say one thing and print the reply. Name a --thread to go on from there."""
    from tripdesk.conversation import Conversation
    from tripdesk.gateway import connect
    from tripdesk.showing import show_reply, show_trace
    from tripdesk.terminal import note, say_json

    with connect(url, user) as gateway:
        conversation = Conversation(gateway, thread)
        reply = conversation.turn(sys.stdin.read() if message == ["-"] else " ".join(message))
        if as_json:
            say_json(reply.model_dump(mode="json"))
        else:
            show_reply(reply)
            if thread is None:
                note(f"To go on, add --thread {reply.thread_id}")
        if trace:
            show_trace(conversation.last_trace())
