"""An ASGI app on a real loopback port, in a thread of this process."""

import threading
import time
from contextlib import contextmanager

import uvicorn

from tripdesk.launcher.ports import free_ports


def free_port():
    return free_ports(1)[0]


def wait_until(condition, *, seconds=60, what="the condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.02)
    return result


@contextmanager
def serve(app, port=0):
    """Yields the base URL, once the app's lifespan has started."""
    config = uvicorn.Config(
        app, port=port, log_config=None, timeout_graceful_shutdown=5, timeout_keep_alive=75
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    wait_until(lambda: server.started or not thread.is_alive(), seconds=300, what="the server")
    assert server.started, "the app failed to start"
    try:
        yield f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join(30)
