import json
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tripdesk_shared.contracts.cases import Case


@asynccontextmanager
async def connected(person, mode="auto"):
    headers = {**person.headers, "Host": "booking.example:8002"}
    async with httpx2.AsyncClient(headers=headers, timeout=120) as http:
        transport = streamable_http_client(f"{person.desk.url}/mcp", http_client=http)
        async with Client(transport, mode=mode) as client:
            yield client


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_stock_client_lists_the_tools_and_searches(sqlite_desk, mode):
    me = sqlite_desk.person()
    async with connected(me, mode) as client:
        tools = (await client.list_tools()).tools
        assert [t.name for t in tools if not t.annotations.read_only_hint] == ["open_case"]
        for kind in ("flights", "hotels", "cars", "excursions"):
            asked = {"origin": "北京", "destination": "上海", "city": "上海", "limit": 2}
            result = await client.call_tool(f"search_{kind}", asked)
            assert result.structured_content == me.search(kind, **asked)


async def test_tools_act_as_the_token_says_whatever_the_arguments_say(sqlite_desk):
    owner, other = sqlite_desk.person(passenger_id="OWNER"), sqlite_desk.person(role="staff")
    booking = owner.book(owner.hotel(5, 6))
    owner.post("/api/cases", summary="Private")
    async with connected(other) as client:
        for tool in ("list_bookings", "list_cases"):
            result = await client.call_tool(tool, {"passenger_id": "OWNER"})
            assert result.structured_content["items"] == []
    async with connected(owner) as client:
        assert (await client.call_tool("list_bookings")).structured_content["items"] == [booking]


async def test_a_case_is_opened_once_per_key_and_found_by_it(desk):
    request = {"summary": "My bag is lost", "category": "lost_baggage", "idempotency_key": "k"}
    async with connected(desk.person()) as client:
        first, again = [await client.call_tool("open_case", request) for _ in range(2)]
        found = await client.call_tool("list_cases", {"idempotency_key": "k"})
    assert Case(**first.structured_content).team == "baggage"
    assert (
        found.structured_content["items"]
        == [first.structured_content]
        == [again.structured_content]
    )


async def test_a_bad_call_is_a_tool_error_that_names_its_cause(sqlite_desk):
    async with connected(sqlite_desk.person()) as client:
        results = [await client.call_tool(name, {}) for name in ("open_case", "book_it")]
    assert all(result.is_error for result in results)
    missing, unknown = (json.loads(result.content[0].text) for result in results)
    assert (missing["detail"], unknown["code"]) == ("summary: Field required", "not_found")


def test_it_needs_a_members_token(sqlite_desk):
    assert sqlite_desk.http.post("/mcp", json={}).status_code == 401
    assert sqlite_desk.person(role="guest").send("POST", "/mcp", json={}).status_code == 403
