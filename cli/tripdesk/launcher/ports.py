"""Ports for the services."""

import errno
import random
import socket
from contextlib import suppress

from tripdesk.problem import Problem


def check_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=_family(host)).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Problem(
                f"Port {port} is already in use. Stop what is using it, "
                f"or choose another: tripdesk up --port {port % 65535 + 1}"
            ) from error
        raise Problem(f"Cannot listen on {host}, port {port}: {error.strerror}") from error


def free_ports(count: int) -> list[int]:
    """From below the range that outgoing connections draw on.

    A service binds its port seconds later, and again after a restart. By then a port that the
    kernel chose could have been given to a connection.
    """
    found: set[int] = set()
    while len(found) < count:
        port = random.SystemRandom().randrange(10_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            found.add(port)
    return list(found)


def reachable_url(host: str, port: int) -> str:
    """Where this machine reaches a server that listens on `host`."""
    host = {"0.0.0.0": "127.0.0.1", "localhost": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET
