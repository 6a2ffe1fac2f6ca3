"""The command's client of the gateway. It finds the desk, signs in, and raises its refusals."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import httpx
from httpx_sse import EventSource, ServerSentEvent
from pydantic import BaseModel, TypeAdapter, ValidationError

from tripdesk.addresses import find_desk, http_client
from tripdesk.problem import Problem
from tripdesk.refusals import Refused, answered, reaching
from tripdesk.sign_in import SignIn, default_username
from tripdesk_shared.contracts.common import Page

__all__ = ["Gateway", "Refused", "connect"]

Reply = TypeVar("Reply")


class Gateway:
    """Options are httpx's (`params`, `json`, `data`, `files`, `timeout`), or `body=` a model."""

    def __init__(self, url: str, http: httpx.Client) -> None:
        self.url = url
        self.http = http

    def request(self, method: str, path: str, **options: Any) -> httpx.Response:
        with reaching(self.url):
            return answered(self.http.request(method, path, **_for_httpx(options)))

    def call(self, method: str, path: str, reply: type[Reply], **options: Any) -> Reply:
        try:
            return TypeAdapter(reply).validate_json(self.request(method, path, **options).content)
        except ValidationError as error:
            raise Problem(f"{self.url} gave a reply that this version cannot read.") from error

    def every(self, path: str, item: type[Reply], **params: Any) -> Iterator[Reply]:
        """The items of every page of a list."""
        while True:
            page = self.call("GET", path, Page[item], params=params)  # type: ignore[valid-type]
            yield from page.items
            if page.next is None:
                return
            params["cursor"] = page.next

    def events(self, path: str, **options: Any) -> Iterator[ServerSentEvent]:
        """POSTs, and reads the reply as server-sent events. An `error` event is raised."""
        with reaching(self.url), self.http.stream("POST", path, **_for_httpx(options)) as response:
            for event in EventSource(answered(response)).iter_sse():
                if event.event == "error":
                    raise Refused.from_body(event.data, response.status_code)
                yield event


@contextmanager
def connect(url: str | None, username: str | None, *, admin: bool = False) -> Iterator[Gateway]:
    """With `admin`, the account `admin` is used where the user has named and chosen none."""
    url = find_desk(url)
    with http_client(url) as http:
        if username is None and (token := os.environ.get("TRIPDESK_TOKEN")):
            http.headers["Authorization"] = f"Bearer {token}"
        else:
            http.auth = SignIn(url, username or default_username(url, admin=admin))
        yield Gateway(url, http)


def _for_httpx(options: dict[str, Any]) -> dict[str, Any]:
    if isinstance(body := options.pop("body", None), BaseModel):
        options["json"] = body.model_dump(mode="json", exclude_unset=True)
    if params := options.get("params"):
        options["params"] = {name: value for name, value in params.items() if value is not None}
    return options
