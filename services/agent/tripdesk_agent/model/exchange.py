"""The messages of one turn. A call cannot be left without its result, as it holds that result."""

from dataclasses import dataclass, field
from typing import Any

from tripdesk_shared.contracts.conversation import Usage

Message = dict[str, Any]


@dataclass
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any] | None
    """None where they were not a JSON object."""
    result: str | None = None


@dataclass
class ModelReply:
    text: str
    calls: list[ToolCall] = field(default_factory=list)
    reasoning: str = ""
    cut_short: bool = False
    usage: Usage = field(default_factory=Usage)
