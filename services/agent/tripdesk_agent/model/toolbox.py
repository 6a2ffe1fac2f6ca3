"""The commands as a model's tools: their schemas, kept small because every call carries them."""

from collections.abc import Mapping
from typing import Any, get_args

from tripdesk_agent.catalogue import Ability, Catalogue, SlotSpec
from tripdesk_agent.commands import ChatTopic
from tripdesk_agent.model.prompts import wording
from tripdesk_shared.contracts.conversation import Specialist

Tool = dict[str, Any]


def tool(name: str, description: str, parameters: Mapping[str, Any]) -> Tool:
    schema = {"type": "object", "properties": {}, **parameters}
    return {
        "type": "function",
        "function": {"name": name, "description": description, "parameters": schema},
    }


def open_slots(ability: Ability) -> dict[str, SlotSpec]:
    return {name: spec for name, spec in ability.slots.items() if not spec.internal}


def _property(spec: SlotSpec) -> dict[str, Any]:
    words = {"type": "string", "enum": list(spec.choices)} if spec.choices else {"type": "string"}
    schema: dict[str, Any] = {
        "number": {"type": "integer" if spec.whole else "number"},
        "boolean": {"type": "boolean"},
        "list": {"type": "array", "items": words},
    }.get(spec.type, words)
    return {**schema, "description": spec.description} if spec.description else schema


def _ability_tool(ability: Ability) -> Tool:
    properties = {name: _property(spec) for name, spec in open_slots(ability).items()}
    return tool(ability.name, ability.description, {"properties": properties})


def tools_of(assistant: Specialist, catalogue: Catalogue) -> list[Tool]:
    """The primary has every flow, so that starting a task takes no hand-over call."""
    mine = ("primary", assistant)
    flows = [a for a in catalogue.flows.values() if assistant == "primary" or a.assistant in mine]
    reads = [a for a in catalogue.tools.values() if a.assistant in mine]
    left_out = "complete_or_escalate" if assistant == "primary" else "hand_over"
    common = []
    for name, spec in wording("tools").items():
        properties = spec.get("properties", {})
        if name == "chat":
            properties = {"topic": {"type": "string", "enum": list(get_args(ChatTopic))}}
        if name != left_out:
            common.append(tool(name, spec["description"], {"properties": properties}))
    return [*common, *map(_ability_tool, [*flows, *reads])]
