"""Local understanding goes first. A language model, if there is one, gets what it is unsure of."""

from tripdesk_agent import consent
from tripdesk_agent.commands import CancelFlow, ChooseOption, Command, SetSlots
from tripdesk_agent.turn import ModelWork, Order, Turn


async def understand(turn: Turn) -> str:
    desk = turn.desk
    if desk.blocked.found_in(turn.text):
        turn.say("chat.blocked")
        return "flow"
    if (pending := turn.dialogue.pending) and consent.only_echoes(turn.text, pending.actions):
        turn.say("approval.yes_or_no")
        turn.steered = True
        return "flow"
    if (said := consent.verdict(turn.text)) and (
        orders := _plain_answer(turn, said != "no")
    ) is not None:
        turn.orders.extend(map(Order, orders))
        return "assistant"

    situation = turn.situation()
    turn.reading = await desk.understanding.read(turn.text, situation, quick=desk.models.configured)
    if desk.models.configured and not (turn.reading.sure and desk.settings.local_first):
        outside = await desk.outside.tools_for(turn.caller)
        session = desk.models.session(turn.text, situation, outside=outside)
        guess = turn.reading.specialist if desk.settings.local_first else "primary"
        first = turn.dialogue.assistants[-1] if guess == "primary" else guess
        turn.model = ModelWork(session, outside, first)
    else:
        turn.orders.extend(map(Order, turn.reading.commands))
    return "assistant"


def _plain_answer(turn: Turn, yes: bool) -> list[Command] | None:
    """A yes or no that answers no card. None leaves it to be understood like any message."""
    dialogue, top = turn.dialogue, turn.dialogue.top
    if len(dialogue.readings) == 1 and yes:
        return [ChooseOption(number=1)]
    if dialogue.readings and not yes:
        turn.say("chat.acknowledge")
        return []
    if dialogue.pending:
        turn.say("approval.once_more")
        turn.steered = True
        return []
    if top and top.awaiting and not top.browsing:
        spec = turn.desk.project.flows[top.flow].slots.get(top.awaiting)
        return [SetSlots(slots={top.awaiting: yes})] if spec and spec.type == "boolean" else None
    if top and top.browsing and not yes:
        return [CancelFlow()]
    if top and top.browsing:
        # After one option was described, a yes takes that one. Otherwise the flow asks which.
        meant = 1 if len(dialogue.options) == 1 else dialogue.focus.option
        return [ChooseOption(number=meant)] if meant else []
    turn.say("approval.nothing_pending" if yes else "chat.acknowledge")
    return []
