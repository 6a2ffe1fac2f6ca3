import hashlib
import http.client
import json
from contextlib import closing
from urllib.parse import quote

import pytest
from httpx_sse import connect_sse
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.serving import free_port


@pytest.fixture(scope="module")
def anna(desk):
    return desk.register(real_name="安娜")


def raw_get(user, target):
    """Unlike httpx, this sends the path as it is written."""
    with closing(http.client.HTTPConnection(user.base_url.host, user.base_url.port)) as connection:
        connection.request("GET", target, headers={"Authorization": f"Bearer {user.token}"})
        reply = connection.getresponse()
        return reply.status, json.loads(reply.read())


def stream(user, text):
    return connect_sse(user, "POST", "/api/graph/stream", json={"user_input": text})


def test_a_service_learns_the_caller_from_an_inner_token_alone(anna):
    claimed = {"X-User-Id": "1", "X-Forwarded-For": "192.0.2.1", "Idempotency-Key": "k1"}
    reply = anna.post("/api/quotes/?city=北京&tag=a&tag=b+c", content=b"body", headers=claimed)
    seen = reply.json()
    assert (seen["caller"]["id"], seen["caller"]["name"]) == (str(anna.id), "安娜")
    assert seen["caller"]["passenger_id"] == anna.passenger_id
    assert anna.token not in json.dumps(seen)
    assert not {"x-user-id", "x-forwarded-for"} & seen["headers"].keys()
    assert (seen["path"], seen["body"]) == ("/api/quotes", "body")
    assert seen["query"] == [["city", "北京"], ["tag", "a"], ["tag", "b c"]]
    assert seen["headers"]["idempotency-key"] == "k1"
    assert seen["headers"]["x-request-id"] == reply.headers["X-Request-ID"]
    assert reply.headers["X-Served-By"].startswith("inner@")


def test_only_public_pages_pass_without_a_token(desk, anna):
    assert desk.get("/api/bookings").status_code == 401
    for client in (desk, anna):
        assert client.get("/api/public/itineraries").json() == {"authorization": None}


@pytest.mark.parametrize(
    "target",
    [
        "/internal/erase",
        "/api/internal/erase",
        "/api/bookingsX",
        "/api/bookings/../../metrics",
        "/api/public/../../metrics",
        "/api/public/%2e%2e/%2E%2E/metrics",
        "/api/public%2f..%2f..%2fmetrics",
        "/api/bookings/./../../internal/erase",
        "/mcp/..",
        "//internal/erase",
        "/static/../settings.py",
    ],
)
def test_no_spelling_of_a_path_leaves_its_prefix(anna, inner, target):
    status, body = raw_get(anna, target)
    assert (status, body["code"], inner.paths) == (404, "not_found", [])


@settings(max_examples=60)
@given(st.text(st.characters(codec="utf-8", min_codepoint=32, exclude_characters="/"), min_size=1))
def test_a_service_sees_the_very_path_that_was_matched(anna, name):
    for spelling in (f"t{name}", f"%2e%2e%2f{name}", f"..\\{name}"):
        _, seen = raw_get(anna, f"/api/threads/{quote(spelling, safe='')}")
        assert (seen["path"], seen["query"]) == (f"/api/threads/{spelling}", [])


def test_a_header_that_is_not_ascii_passes(anna):
    for key in (b"\xff\xfe", "钥匙".encode()):
        assert anna.get("/api/bookings", headers={b"Idempotency-Key": key}).status_code == 200


def test_large_bodies_pass_in_both_directions(anna):
    content = bytes(range(256)) * 20_000
    reply = anna.post("/api/me/files", files={"file": ("big.pdf", content)})
    assert reply.json()["sha256"] == hashlib.sha256(content).hexdigest()
    export = anna.get("/api/bookings/export.csv")
    assert export.content == b"row\n" * 500_000
    assert export.headers["Content-Disposition"] == "attachment"
    assert "set-cookie" not in export.headers


def test_a_body_past_the_limit_is_refused_with_or_without_a_length(start):
    anna = start(max_body_bytes=1000, max_upload_bytes=2000).register()
    multipart = {"Content-Type": "multipart/form-data; boundary=x"}
    for reply in (
        anna.post("/api/quotes", content=b"x" * 1001),
        anna.post("/api/quotes", content=iter([b"x" * 600] * 2)),
        anna.post("/api/quotes", content=iter([b"x" * 1200] * 2), headers=multipart),
    ):
        assert (reply.status_code, reply.json()["code"]) == (413, "too_large")


def test_an_event_arrives_before_the_stream_ends(anna, inner):
    inner.go_on.clear()
    with stream(anna, "wait") as source:
        assert source.response.headers["X-Accel-Buffering"] == "no"
        events = source.iter_sse()
        assert next(events).event == "stage"
        inner.go_on.set()
        assert [event.event for event in events] == ["token", "done"]


def test_a_client_that_leaves_frees_the_connection_behind_it(anna, inner):
    inner.go_on.clear()
    inner.stream_closed.clear()
    with stream(anna, "wait") as source:
        next(source.iter_sse())
    assert inner.stream_closed.wait(60)


def test_a_service_that_dies_midway_ends_the_stream_with_an_error(anna):
    with stream(anna, "die") as source:
        *before, last = source.iter_sse()
    assert "token" not in [event.event for event in before]
    assert (last.event, last.json()["code"]) == ("error", "agent_unavailable")
    assert last.json()["request_id"] == source.response.headers["X-Request-ID"]


def test_a_service_that_is_down_or_off_is_named_and_the_rest_go_on(start):
    desk = start(policy_url=f"http://127.0.0.1:{free_port()}", planner_url=None)
    anna = desk.register()
    down = anna.post("/api/policy/search")
    assert (down.status_code, down.json()["code"]) == (503, "policy_unavailable")
    assert "Retry-After" in down.headers
    assert anna.get("/api/itineraries").json()["code"] == "planner_off"
    assert anna.get("/api/bookings").status_code == 200
    assert desk.get("/api/config").json()["planner"] is False
