"""One turn's prompt as it grows, with outside text kept apart from the traveller's data."""

import re
from collections.abc import Iterator

from tripdesk_agent.catalogue import Catalogue
from tripdesk_agent.model import prompts
from tripdesk_agent.model.exchange import Message, ModelReply, ToolCall
from tripdesk_agent.model.toolbox import open_slots
from tripdesk_agent.situation import Situation

RESULT_CHARS = 6000


class Transcript:
    def __init__(self, text: str, situation: Situation, catalogue: Catalogue) -> None:
        flow = catalogue.flows.get(situation.flow or "")
        shown = open_slots(flow) if flow else {}
        slots = {k: v for k, v in situation.slots.items() if k in shown and v is not None}
        self.facts = prompts.facts(situation, slots)
        self._earlier, self._last_reply = prompts.recollection(situation)
        self._text = text
        self._replies: list[ModelReply] = []

    @property
    def calls(self) -> list[ToolCall]:
        return [call for reply in self._replies for call in reply.calls]

    def add(self, reply: ModelReply) -> None:
        """Some servers repeat an id or send none, and then refuse their own ids."""
        taken = {call.id for call in self.calls}
        for call in reply.calls:
            if call.id in taken or not re.fullmatch(r"[\w:.-]{1,64}", call.id, re.ASCII):
                call.id = f"desk{len(taken):05}"
            taken.add(call.id)
        self._replies.append(reply)

    def drafts(self, system: str, *, private: bool) -> Iterator[list[Message]]:
        """From the fullest prompt to the shortest. Without `private`, it tells of no bookings."""
        for earlier, chars in ((self._earlier, RESULT_CHARS), ("", RESULT_CHARS // 2), ("", 800)):
            # The situation follows the system message, which servers put before the tools: inside
            # it, it would end the prefix that they cache.
            context = [
                {"role": "user", "content": prompts.as_data(f"{self.facts}\n{earlier}".strip())},
                {"role": "assistant", "content": self._last_reply},
            ]
            yield [
                {"role": "system", "content": system},
                *(context if private else []),
                {"role": "user", "content": self._text},
                *(message for reply in self._replies for message in _messages(reply, chars)),
            ]


def _messages(reply: ModelReply, chars: int) -> Iterator[Message]:
    # vLLM refuses a history that holds broken arguments, and OpenAI one with an odd name.
    calls = [
        {
            "id": c.id,
            "name": re.sub(r"(?a)[^\w-]", "_", c.name[:64]) or "_",
            "args": c.arguments or {},
        }
        for c in reply.calls
    ]
    thought = {"reasoning_content": reply.reasoning} if reply.reasoning else {}
    yield {"role": "assistant", "content": "", "tool_calls": calls, **thought}
    for call in reply.calls:
        result = call.result or prompts.wording("assistants")["results"]["unreported"]
        content = prompts.as_data(result if len(result) <= chars else f"{result[:chars]} …")
        yield {"role": "tool", "tool_call_id": call.id, "content": content}
