"""A traveller's ways in: plain HTTP, a stream, a WebSocket and MCP."""

import json

import httpx2
from httpx_sse import connect_sse
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from websockets.sync.client import connect

from tests.support.serving import wait_until
from tests.support.stack import Stack
from tests.system.first_conversation import ENGLISH, hold_first_conversation
from tripdesk_shared.contracts.conversation import TurnReply

SEARCH = "Find me flights from Zurich to London"


def test_the_first_conversation_works_in_english(stack):
    traveller = stack.register()
    for booking in stack.demo().bookings():
        traveller.book(booking)
    hold_first_conversation(traveller, ENGLISH, with_fee=False)


def test_a_stream_and_a_socket_carry_the_same_turn(stack):
    anna = stack.register()
    with connect_sse(anna, "POST", "/api/graph/stream", json={"user_input": SEARCH}) as source:
        streamed = [(event.event, event.json()) for event in source.iter_sse() if event.data]
    url = stack.url.replace("http", "ws") + "/api/graph/ws"
    with connect(url, subprotocols=["bearer", anna.token], proxy=None, open_timeout=60) as socket:
        socket.send(json.dumps({"user_input": SEARCH}))
        relayed = []
        while not relayed or relayed[-1][0] not in ("done", "error"):
            message = json.loads(socket.recv(120))
            relayed.append((message["event"], message["data"]))
    for events in (streamed, relayed):
        assert {name for name, _ in events} == {"stage", "tool", "token", "done"}
        reply = TurnReply(**events[-1][1])
        assert reply.options
        assert "".join(data["text"] for name, data in events if name == "token") == reply.assistant


def test_a_client_that_drops_mid_stream_finds_its_turn_in_the_thread(stack):
    anna = stack.register()
    turn = {"user_input": SEARCH, "config": {"configurable": {"thread_id": "dropped"}}}
    with connect_sse(anna, "POST", "/api/graph/stream", json=turn) as source:
        assert next(source.iter_sse()).event == "stage"
    messages = wait_until(lambda: anna.get("/api/threads/dropped").json().get("messages"))
    assert messages[0]["text"] == SEARCH
    assert {option["city"] for option in messages[1]["reply"]["options"]} == {"London"}


async def test_a_stock_mcp_client_calls_the_tools_as_its_user(stack):
    anna = stack.register()
    booking = anna.book(anna.json("GET", "/api/offers/cars", city="Basel")["items"][0])
    async with (
        httpx2.AsyncClient(headers=dict(anna.headers), timeout=120, trust_env=False) as http,
        Client(streamable_http_client(f"{stack.url}/mcp", http_client=http)) as client,
    ):
        tools = {tool.name for tool in (await client.list_tools()).tools}
        listed = await client.call_tool("list_bookings", {})
        opened = await client.call_tool("open_case", {"summary": "My bag is lost"})
    assert {"search_flights", "list_bookings", "open_case"} <= tools
    assert [item["id"] for item in listed.structured_content["items"]] == [booking["id"]]
    assert anna.get(f"/api/cases/{opened.structured_content['id']}").status_code == 200


def test_on_postgres_an_approval_survives_kill_9_and_commits_once(postgres, redis_server, tmp_path):
    services = ("gateway", "agent", "booking")
    with Stack(tmp_path, services=services, postgres=postgres, redis=redis_server) as stack:
        anna = stack.register()
        anna.say("I need a hotel in Paris tomorrow for two nights")
        approval = anna.say("the first one")["approval"]
        stack.restart("agent")

        path = f"/api/threads/{anna.thread_id}"
        assert anna.json("GET", path)["approval"] == approval
        assert anna.bookings() == []
        [booked] = anna.say("yes")["bookings"]
        anna.post(f"{path}/approval", json={"id": approval["id"], "approve": True})
        anna.say("yes")
        assert anna.bookings() == [booked]
        assert booked["total"] == approval["total"]
