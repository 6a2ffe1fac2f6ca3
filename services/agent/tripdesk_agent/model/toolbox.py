"""The commands as a model's tools: their schemas, kept small because every call carries them."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from tripdesk_agent.catalogue import Ability, Catalogue, SlotSpec
from tripdesk_agent.commands import ChatTopic
from tripdesk_agent.model.prompts import wording
from tripdesk_shared.contracts.conversation import Specialist

Tool = dict[str, Any]

_ESSENTIAL = ("place", "date", "booking")


def tool(name: str, description: str, parameters: Mapping[str, Any]) -> Tool:
    schema = {"type": "object", "properties": {}, **parameters}
    return {
        "type": "function",
        "function": {"name": name, "description": description, "parameters": schema},
    }


def open_slots(ability: Ability) -> dict[str, SlotSpec]:
    return {name: spec for name, spec in ability.slots.items() if not spec.internal}


def _property(spec: SlotSpec) -> dict[str, Any]:
    words: dict[str, Any] = {"type": "string"}
    if spec.choices:
        words["enum"] = list(spec.choices)
    schemas: dict[str, dict[str, Any]] = {
        "number": {"type": "integer" if spec.whole else "number"},
        "boolean": {"type": "boolean"},
        "list": {"type": "array", "items": words},
    }
    schema = schemas.get(spec.type, words)
    return {**schema, "description": spec.description} if spec.description else schema


def _mention(name: str, spec: SlotSpec) -> str:
    if spec.choices:
        return f"{name}={'|'.join(spec.choices)}"
    return f"{name} ({spec.description})" if spec.description else name


def _ability_tools(abilities: list[Ability], assistant: Specialist) -> Iterator[Tool]:
    """A slot in a schema costs five times the tokens of its name in the description.

    So the schema holds places, dates and bookings, and each slot that an assistant's own tools
    have not yet explained. The rest are named, and a call may pass them just the same.
    """
    explained: list[tuple[str, SlotSpec]] = []
    for ability in sorted(abilities, key=lambda ability: ability.assistant != assistant):
        properties, also = {}, []
        for name, spec in open_slots(ability).items():
            new = (name, spec) not in explained
            explained.append((name, spec))
            if spec.type in _ESSENTIAL or (new and ability.assistant == assistant):
                properties[name] = _property(spec) if new else {"type": "string"}
            else:
                also.append(_mention(name, spec) if new else name)
        more = f" {wording('assistants')['also']} {', '.join(also)}" if also else ""
        yield tool(ability.name, ability.description + more, {"properties": properties})


def _offered(ability: Ability, assistant: Specialist, *, flow: bool) -> bool:
    shelves = wording("assistants")["tools"]
    if ability.name in wording("tools")["account"]["properties"]["action"]["enum"]:
        return False
    if ability.assistant == assistant:
        return True
    if assistant == "primary":
        return flow and ability.name not in shelves["after_hand_over"]
    return ability.name in shelves["everyones"]


def tools_of(assistant: Specialist, catalogue: Catalogue) -> list[Tool]:
    """The primary has the flows that begin a task, so that starting one takes no hand-over."""
    flows = [a for a in catalogue.flows.values() if _offered(a, assistant, flow=True)]
    reads = [a for a in catalogue.tools.values() if _offered(a, assistant, flow=False)]
    role = "primary" if assistant == "primary" else "specialists"
    common = []
    for name, spec in wording("tools").items():
        properties = spec.get("properties", {})
        if name == "chat":
            properties = {"topic": {"type": "string", "enum": list(get_args(ChatTopic))}}
        if spec.get("only", role) == role:
            common.append(tool(name, spec["description"], {"properties": properties}))
    return [*common, *_ability_tools([*flows, *reads], assistant)]
