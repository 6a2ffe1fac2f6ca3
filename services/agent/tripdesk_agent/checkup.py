"""For `tripdesk doctor`: does each configured language model really call tools?"""

import asyncio
from collections.abc import Iterator
from typing import Any

from tripdesk_agent.model.settings import ModelSettings
from tripdesk_shared.contracts.checkup import Finding, fine, problem, warning
from tripdesk_shared.model_endpoints import Endpoint
from tripdesk_shared.model_failover import AttemptFailed

TOPIC = "language model"
_TOOL = {
    "type": "function",
    "function": {
        "name": "look_up_gate",
        "description": "Find the departure gate of a flight.",
        "parameters": {
            "type": "object",
            "properties": {"flight_no": {"type": "string"}},
            "required": ["flight_no"],
        },
    },
}
_QUESTION = {"role": "user", "content": "Use the tool to find the gate of flight TD318."}
_REFUSALS = {
    None: "cannot be reached. Start its server, or correct the base URL (LLM_BASE_URL)",
    200: "does not answer as an OpenAI-compatible server. The base URL usually ends in /v1",
    400: "refuses a request with tools. Turn tool calling on in the server, choose another "
    "TRIPDESK_LLM_PRESET, or try TRIPDESK_LLM_STREAM=true",
    401: "refuses the key. Correct LLM_API_KEY",
    402: "wants payment. Top up the account",
    403: "is not open to this key. Check the key's permissions",
    404: "is not known there. Correct LLM_MODEL or LLM_BASE_URL",
    429: "is over its rate or quota. Check the account's limits",
}


def checks(settings: ModelSettings) -> Iterator[Finding]:
    if settings.llm_model is None:
        if settings.llm_api_key or settings.llm_base_url:
            yield warning(TOPIC, "A key or base URL is set, but no LLM_MODEL, so none is used.")
        else:
            yield fine(TOPIC, "Not set; local understanding takes every turn.")
        return
    names = [None, *settings.llm_assistant_models.values()]
    endpoints = {(e.base_url, e.model): e for name in names for e in settings.endpoints(name)}
    for name in filter(None, (settings.llm_model, settings.llm_fallback_model)):
        if name not in (model for _, model in endpoints):
            yield problem(TOPIC, f"{name} lacks its key or base URL (LLM_API_KEY, LLM_BASE_URL).")
    for endpoint in endpoints.values():
        yield asyncio.run(_try(endpoint, settings))


async def _try(endpoint: Endpoint, settings: ModelSettings) -> Finding:
    """A call and its result, through the client that turns use."""
    from tripdesk_agent.model.connection import Connection

    connection = Connection(endpoint, stream=settings.llm_stream)

    async def ask(*messages: dict[str, Any]) -> Any:
        async with asyncio.timeout(settings.llm_timeout_seconds):
            return await connection.ask(list(messages), [_TOOL])

    try:
        reply = await ask(_QUESTION)
        if not any(c.name == "look_up_gate" and "318" in str(c.arguments) for c in reply.calls):
            fault = "answers, but does not call tools. Choose a model that does, or turn tool "
            return problem(TOPIC, f"{endpoint.model} {fault}calling on in its server.")
        function = {"name": "look_up_gate", "arguments": '{"flight_no": "TD318"}'}
        call = {"id": reply.calls[0].id or "call_1", "type": "function", "function": function}
        called = {"role": "assistant", "content": "", "tool_calls": [call]}
        result = {"role": "tool", "tool_call_id": call["id"], "content": "Gate B47"}
        reply = await ask(_QUESTION, {**called, "reasoning_content": reply.reasoning}, result)
    except AttemptFailed as failure:
        fault = _REFUSALS.get(
            failure.status, f"fails with status {failure.status}. Try again later"
        )
        return problem(TOPIC, f"{endpoint.model} {fault}.")
    except TimeoutError:
        return problem(TOPIC, f"{endpoint.model} is too slow. Raise TRIPDESK_LLM_TIMEOUT_SECONDS.")
    finally:
        await connection.close()
    if "B47" not in reply.text:
        return warning(
            TOPIC, f"{endpoint.model} calls a tool but ignores the result. Try a larger one."
        )
    return fine(TOPIC, f"{endpoint.model} calls a tool and reads its result.")
