"""A second gateway and agent on the shared stack, where a scripted model takes every turn."""

import json
from types import SimpleNamespace

import pytest

from tests.agent.outside_tools.notes_server import notes_server
from tests.support.fake_tavily import KEY, fake_tavily
from tests.support.scripted_model import scripted_model
from tests.support.serving import serve
from tests.support.stack import Stack

TIME_LIMITS = ("TURN", "LLM_TURN", "LLM_TIMEOUT", "WEB_TIMEOUT", "KNOWLEDGE_TIMEOUT", "MCP_TIMEOUT")


@pytest.fixture(scope="package")
def outside():
    notes = {}
    with (
        scripted_model() as model,
        fake_tavily() as tavily,
        serve(notes_server(notes).streamable_http_app()) as notes_url,
    ):
        yield SimpleNamespace(model=model, tavily=tavily, notes=notes, notes_url=notes_url)


@pytest.fixture(scope="package")
def desk(stack, outside, tmp_path_factory):
    notes = {"url": f"{outside.notes_url}/mcp", "read_only": ["read_note"]}
    env = {
        **outside.model.environment,
        "TRIPDESK_LOCAL_FIRST": "false",
        "TRIPDESK_LLM_PAUSE_SECONDS": 0,
        **{f"TRIPDESK_{name}_SECONDS": 150 for name in TIME_LIMITS},
        "TAVILY_API_KEY": KEY,
        "TRIPDESK_TAVILY_URL": outside.tavily.url,
        "TRIPDESK_MCP_SERVERS": json.dumps({"notes": {**notes, "travellers": ["read_note"]}}),
    }
    folder = tmp_path_factory.mktemp("with-model")
    with Stack(folder, services=("gateway", "agent"), beside=stack, env=env) as running:
        yield running


@pytest.fixture
def model(outside):
    outside.model.requests.clear()
    outside.model.rejected.clear()
    outside.tavily.reset()
    outside.notes.clear()
    yield outside.model
    assert outside.model.rejected == []
