"""One model through langchain-openai. Importing this takes seconds, so it is done on demand."""

import json
from typing import Any

import openai
from langchain_core.messages import AIMessage, AIMessageChunk, convert_to_messages
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_openai.chat_models.base import BaseChatOpenAI
from langsmith import tracing_context
from pydantic import SecretStr, TypeAdapter, ValidationError

from tripdesk_agent.model.exchange import Message, ModelReply, ToolCall
from tripdesk_agent.model.toolbox import Tool
from tripdesk_shared.chat_model import without_thinking
from tripdesk_shared.contracts.conversation import Usage
from tripdesk_shared.model_endpoints import Endpoint
from tripdesk_shared.model_failover import AttemptFailed

REASONING = "reasoning_content"
MAX_ARGUMENT_CHARS = 20_000

_OBJECT = TypeAdapter(dict[str, Any])


class _CompatibleChat(BaseChatOpenAI):
    """Keeps what langchain drops: `reasoning_content`, and tool calls that are oddly formed."""

    def _get_request_payload(self, input_: Any, **options: Any) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, **options)
        for message, sent in zip(input_, payload["messages"], strict=True):
            if reasoning := message.additional_kwargs.get(REASONING):
                sent[REASONING] = reasoning
        return payload

    def _create_chat_result(self, response: Any, generation_info: Any = None) -> ChatResult:
        body = response if isinstance(response, dict) else response.model_dump(warnings=False)
        extras = _set_aside(body["choices"][0]["message"])
        result = super()._create_chat_result(body, generation_info)
        result.generations[0].message.additional_kwargs |= extras
        return result

    def _convert_chunk_to_generation_chunk(
        self, chunk: dict[str, Any], *rest: Any, **options: Any
    ) -> ChatGenerationChunk | None:
        chunk["choices"] = choices = chunk.get("choices") or []
        extras = _set_aside(choices[0].get("delta") or {}) if choices else {}
        converted = super()._convert_chunk_to_generation_chunk(chunk, *rest, **options)
        if converted is not None:
            converted.message.additional_kwargs |= extras
        return converted


def _set_aside(message: dict[str, Any]) -> dict[str, Any]:
    # Each piece is wrapped in a list, which langchain appends and does not merge by index.
    pieces = [[piece] for piece in message.pop("tool_calls", None) or []]
    return {"pieces": pieces, REASONING: message.get(REASONING) or ""}


def _arguments(text: str) -> dict[str, Any] | None:
    usable = len(text) <= MAX_ARGUMENT_CHARS and "\\u0000" not in text
    try:
        return _OBJECT.validate_json(text or "{}") if usable else None
    except ValidationError:
        return None


def _joined(pieces: list[dict[str, Any]]) -> list[ToolCall]:
    """A piece with a name begins a call. Any other continues its index's call, or the last."""
    calls: list[ToolCall] = []
    texts: list[str] = []
    places: dict[object, int] = {}
    for piece in pieces:
        function, index, id_ = piece.get("function") or {}, piece.get("index"), piece.get("id")
        resumed = index is not None and index in places and id_ in (None, "", calls[-1].id)
        if not calls or (function.get("name") and not resumed):
            places[index] = len(calls)
            calls.append(ToolCall(str(id_ or ""), str(function.get("name") or ""), None))
            texts.append("")
        part = function.get("arguments") or ""
        texts[places.get(index, -1)] += part if isinstance(part, str) else json.dumps(part)
    for call, text in zip(calls, texts, strict=True):
        call.arguments = _arguments(text)
    return calls


class Connection:
    def __init__(self, endpoint: Endpoint, *, stream: bool) -> None:
        self._http = openai.DefaultAsyncHttpxClient()
        self._stream = stream
        self._body = endpoint.body
        self._chat = _CompatibleChat(
            model=endpoint.model,
            base_url=endpoint.base_url,
            # Left unset, the library would take OPENAI_API_KEY from the environment.
            api_key=endpoint.api_key or SecretStr("none"),
            max_retries=0,
            http_async_client=self._http,
            use_responses_api=False,
            disable_streaming=not stream,
            stream_usage=True,
        )

    async def ask(self, messages: list[Message], tools: list[Tool]) -> ModelReply:
        """No tool choice is ever forced, because DeepSeek's thinking mode refuses that."""
        # As `tools=`, the SDK would walk every schema on every call: a third of its work.
        body = {**self._body, "tools": tools} if tools else self._body
        options: dict[str, Any] = {"extra_body": body, "stream": self._stream}
        try:
            with tracing_context(enabled=False):
                reply = await self._chat.ainvoke(
                    convert_to_messages(messages), {"callbacks": []}, **options
                )
            return _read(reply)
        except openai.APIStatusError as error:
            raise AttemptFailed(error.status_code, error.response.headers) from error
        except openai.APIConnectionError as error:
            raise AttemptFailed from error
        except Exception as error:  # A body of any other shape fails somewhere in two libraries.
            raise AttemptFailed(200) from error

    async def close(self) -> None:
        await self._http.aclose()


def _read(reply: AIMessage | AIMessageChunk) -> ModelReply:
    extras, tokens = reply.additional_kwargs, reply.usage_metadata
    return ModelReply(
        text=without_thinking(reply.text),
        calls=_joined([piece for [piece] in extras.get("pieces", [])]),
        reasoning=extras.get(REASONING, ""),
        cut_short=reply.response_metadata.get("finish_reason") == "length",
        usage=Usage(
            model_calls=1,
            prompt_tokens=tokens["input_tokens"] if tokens else 0,
            completion_tokens=tokens["output_tokens"] if tokens else 0,
        ),
    )
