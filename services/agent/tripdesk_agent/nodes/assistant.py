"""The active assistant: it takes the next command, or asks the language model for some."""

import asyncio
import time

from tripdesk_agent import commands
from tripdesk_agent.model import ModelUnavailable
from tripdesk_agent.turn import ModelWork, Order, Part, Turn

MAX_COMMANDS = 16
MODEL_SHARE_OF_TURN = 0.7
"""The rest of the turn's time is left for local understanding to take over."""

_EXECUTORS: dict[type, str] = {
    commands.CallTool: "tools",
    commands.AnswerFromKnowledge: "tools",
    commands.HandOver: "hand_over",
    commands.StartFlow: "steer",
    commands.SetSlots: "steer",
    commands.ChooseOption: "steer",
    commands.CancelFlow: "steer",
    commands.AskForPerson: "steer",
}


async def assistant(turn: Turn) -> str:
    if not turn.orders and turn.model and turn.model.has_floor:
        await _consult(turn, turn.model)
    if not turn.orders:
        return "guard"
    command = turn.orders[0].command
    turn.commands.append(command.model_dump(mode="json"))
    return _EXECUTORS.get(type(command), "converse")


async def _consult(turn: Turn, model: ModelWork) -> None:
    model.has_floor = False
    try:
        with turn.timed("model", model.assistant):
            async with model_deadline(turn):
                step = await model.session.step(model.assistant)
    except (ModelUnavailable, TimeoutError):
        return
    model.draft = "" if step.calls else step.text
    turn.orders.extend(Order(call.command, call.id) for call in step.calls)


def model_deadline(turn: Turn) -> asyncio.Timeout:
    allowed = turn.desk.settings.turn_seconds * MODEL_SHARE_OF_TURN
    return asyncio.timeout(allowed - (time.perf_counter() - turn.began))


def report(turn: Turn, order: Order, result: str, *, final: bool) -> None:
    """Give a model's tool call its result. After a final one the reply is ours, not the model's."""
    if turn.model and order.call_id:
        turn.model.session.report(order.call_id, result)
        turn.model.acted |= final
        turn.model.has_floor = not turn.model.acted


async def hand_over(turn: Turn) -> str:
    order = turn.orders.popleft()
    assert isinstance(order.command, commands.HandOver)
    to = turn.specialist = order.command.assistant
    if turn.model and order.call_id:
        turn.model.assistant = to
        report(turn, order, f"The {to} assistant now has the conversation.", final=False)
    elif not turn.orders:
        turn.say(f"assistant.{to}")
        turn.halted = True
    turn.dialogue.handed_to = None if to == "primary" else to
    return "guard"


async def guard(turn: Turn) -> str:
    """Bounds the loop. The session bounds model calls and tokens, and the runner time."""
    model = turn.model
    if len(turn.commands) >= MAX_COMMANDS:
        turn.orders.clear()
    elif turn.orders or (model and model.has_floor):
        return "assistant"
    return "verify" if model and turn.reading else "flow"


async def verify(turn: Turn) -> str:
    """Model-written text reaches the reply here or not at all."""
    model = turn.model
    assert model is not None
    if text := await _verified(turn, model):
        turn.specialist = model.assistant
        turn.parts += [Part(text), *(part for part in model.evidence if part.kind == "list")]
    elif model.evidence and not turn.steered:
        turn.parts += dict.fromkeys(model.evidence)
    elif not model.acted:
        # The model is down, or useless: what local understanding made of it is better than nothing.
        turn.reading, model.has_floor = None, False
        turn.dialogue.handed_to = None
        turn.commands.clear()
        reading = await turn.desk.understanding.read(turn.text, turn.situation())
        turn.orders.extend(map(Order, reading.commands))
        return "assistant"
    else:
        turn.outcome.options, turn.dialogue.loose = [], []
    return "flow"


async def _verified(turn: Turn, model: ModelWork) -> str | None:
    if not model.draft:
        return None
    dialogue = turn.dialogue
    evidence = [part.text for part in model.evidence]
    for options in (turn.known_bookings, dialogue.options):
        evidence.append(turn.render("list", options=options or [], first=1, reply_style="detailed"))
    if dialogue.pending:
        evidence.append(turn.render("card.body", approval=dialogue.pending.approval))
    try:
        async with model_deadline(turn):
            return await model.session.verified(
                model.draft, evidence, committed=bool(turn.outcome.bookings or turn.outcome.case_id)
            )
    except TimeoutError:
        return None
