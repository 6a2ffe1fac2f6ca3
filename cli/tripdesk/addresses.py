"""Which desk a command talks to."""

import httpx

from tripdesk.launcher.data_folder import in_use
from tripdesk.problem import Problem
from tripdesk.saved import LocalDesk, saved

DEFAULT_URL = "http://127.0.0.1:8000"


def find_desk(given: str | None) -> str:
    """The address given, else that of the last login, else that of a desk running here."""
    if given:
        return _normal(given)
    with saved() as state:
        login = state.login
    return login.url if login else next((desk.url for desk in _running()), DEFAULT_URL)


def local_desk(url: str) -> LocalDesk | None:
    return next((desk for desk in _running() if desk.url == url), None)


def http_client(url: str) -> httpx.Client:
    return httpx.Client(
        base_url=url,
        timeout=httpx.Timeout(180, connect=10),
        # A proxy named in the environment cannot reach this machine's loopback.
        trust_env=httpx.URL(url).host not in ("127.0.0.1", "::1"),
    )


def _running() -> list[LocalDesk]:
    """Newest first."""
    with saved() as state:
        return [desk for desk in reversed(state.desks) if in_use(desk.data_dir)]


def _normal(given: str) -> str:
    try:
        url = httpx.URL(given if "://" in given else f"http://{given}")
    except httpx.InvalidURL as error:
        raise Problem(f"{given} is not an address: {error}") from error
    if url.scheme not in ("http", "https") or not url.host:
        raise Problem(f"{given} is not an address such as {DEFAULT_URL}.")
    if url.host == "localhost" and url.scheme == "http":
        url = url.copy_with(host="127.0.0.1")
    return str(url).rstrip("/")
