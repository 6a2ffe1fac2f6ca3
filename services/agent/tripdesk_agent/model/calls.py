"""A model's tool call becomes a command here, or is refused with a reason it can act on."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from pydantic import ConfigDict, FiniteFloat, TypeAdapter, ValidationError

from tripdesk_agent.catalogue import Ability, Catalogue, SlotSpec
from tripdesk_agent.commands import (
    AnswerFromKnowledge,
    CallTool,
    Clarify,
    Command,
    HandOver,
    SetPreferences,
    SetSlots,
    Slots,
    StartFlow,
)
from tripdesk_agent.model.prompts import wording
from tripdesk_agent.model.toolbox import open_slots
from tripdesk_agent.outside_tools import OutsideTool
from tripdesk_shared.contracts.conversation import Preferences

_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)
_LENIENT = ConfigDict(coerce_numbers_to_str=True)
_WORDS: TypeAdapter[Any] = TypeAdapter(str, config=_LENIENT)
_TYPES: dict[str, TypeAdapter[Any]] = {
    "number": TypeAdapter(int | FiniteFloat),
    "boolean": TypeAdapter(bool),
    "date": TypeAdapter(date),
    "list": TypeAdapter(list[str], config=_LENIENT),
}


class BadCall(Exception):
    pass


def _only(known: Iterable[str], arguments: Mapping[str, Any]) -> None:
    if unknown := sorted(set(arguments) - set(known)):
        raise BadCall(f"unknown argument {unknown[0][:40]}; known: {', '.join(known) or 'none'}")


def _choice(name: str, spec: SlotSpec, word: str) -> str:
    for value, others in spec.choices.items():
        if word.casefold() in map(str.casefold, (value, *others)):
            return value
    raise BadCall(f"{name} must be one of {', '.join(spec.choices)}")


def _value(name: str, spec: SlotSpec, raw: Any) -> Any:
    """Only the type is checked. The flow tells the traveller about a past date or a limit."""
    if spec.type == "list" and isinstance(raw, str):
        raw = [raw]
    try:
        value = _TYPES.get(spec.type, _WORDS).validate_python(raw)
    except ValidationError:
        form = "YYYY-MM-DD" if spec.type == "date" else f"of type {spec.type}"
        raise BadCall(f"{name} must be {form}") from None
    if spec.choices and spec.type == "list":
        return [_choice(name, spec, word) for word in value]
    if spec.choices:
        return _choice(name, spec, str(value))
    return value.isoformat() if isinstance(value, date) else value


def _slots(ability: Ability, arguments: Mapping[str, Any], *, clearing: bool = False) -> Slots:
    specs = open_slots(ability)
    _only(specs, arguments)
    return {
        name: None if raw in (None, "", []) else _value(name, specs[name], raw)
        for name, raw in arguments.items()
        if clearing or raw not in (None, "", [])
    }


class CallReader:
    def __init__(self, catalogue: Catalogue, outside: Mapping[str, OutsideTool], text: str) -> None:
        self._catalogue = catalogue
        self._outside = outside
        self._text = text

    def read(self, name: str, arguments: dict[str, Any] | None, flow: str | None) -> Command:
        """`flow` is the task that `set_slots` would apply to."""
        if arguments is None:
            raise BadCall("the arguments are not a valid, short JSON object")
        try:
            return self._command(name, arguments, flow)
        except ValidationError as error:
            first = error.errors()[0]
            raise BadCall(f"{(first['loc'] or [name])[-1]}: {first['msg']}") from None

    def _command(self, name: str, arguments: dict[str, Any], flow: str | None) -> Command:
        if name in wording("tools"):
            return self._common(name, arguments, flow)
        if name in self._outside:
            if problem := self._outside[name].problem_with(arguments):
                raise BadCall(problem)
            return CallTool(name=name, arguments=arguments)
        return self._ability(name, arguments)

    def _ability(self, name: str, arguments: dict[str, Any]) -> StartFlow | CallTool:
        # Another assistant's is taken too: refusing it would only cost a hand-over call.
        if ability := self._catalogue.flows.get(name):
            return StartFlow(flow=name, slots=_slots(ability, arguments))
        if ability := self._catalogue.tools.get(name):
            return CallTool(name=name, arguments=_slots(ability, arguments))
        raise BadCall(f"there is no tool {name[:64]}")

    def _common(self, name: str, arguments: dict[str, Any], flow: str | None) -> Command:
        if name == "set_slots":
            slots = arguments["slots"] if list(arguments) == ["slots"] else arguments
            if flow not in self._catalogue.flows:
                raise BadCall("no task is open; call the task's own tool")
            if not isinstance(slots, dict) or not slots:
                raise BadCall("slots must be an object that names a slot")
            return SetSlots(slots=_slots(self._catalogue.flows[flow], slots, clearing=True))
        if name == "complete_or_escalate":
            return HandOver(assistant="primary")
        _only(wording("tools")[name].get("properties", {}), arguments)
        if name == "account":
            return self._ability(str(arguments.get("action")), {})
        if name == "set_preferences":
            given = Preferences(**arguments).model_dump(exclude_unset=True)
            return SetPreferences(preferences=given)
        if name == "clarify":
            names = _TYPES["list"].validate_python(arguments.get("between") or [])
            return Clarify(readings=[self._reading(name) for name in names[:4]])
        given = {key: value for key, value in arguments.items() if value not in (None, "")}
        if name == "answer_from_knowledge":
            given.setdefault("question", self._text)
        return _COMMAND.validate_python({**given, "type": name})

    def _reading(self, name: str) -> StartFlow | CallTool | AnswerFromKnowledge:
        if name == "answer_from_knowledge":
            return AnswerFromKnowledge(question=self._text)
        return self._ability(name, {})
