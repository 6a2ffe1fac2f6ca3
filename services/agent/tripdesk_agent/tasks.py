"""The stack of open tasks, and the changes that commands make to it."""

from tripdesk_agent.commands import Slots
from tripdesk_agent.dialogue import Frame
from tripdesk_agent.flows.slots import BadValue, checked
from tripdesk_agent.turn import Turn

MAX_OPEN = 6


def title(turn: Turn, flow: str) -> str:
    definition = turn.desk.project.flows[flow]
    return turn.render(definition.title) if definition.title else flow.replace("_", " ")


def new_frame(turn: Turn, flow: str) -> Frame:
    definition = turn.desk.project.flows[flow]
    return Frame(flow=flow, assistant=definition.assistant, fingerprint=definition.fingerprint)


def start_task(turn: Turn, flow: str, slots: Slots) -> Frame:
    """Open a task or return to it. A message's later requests queue under its first."""
    dialogue, queued = turn.dialogue, turn.started_tasks
    earlier = dialogue.frames[: len(dialogue.frames) - queued]
    frame = next((f for f in reversed(earlier) if f.flow == flow and not f.spent), None)
    if frame and not queued and _same_subject(turn, frame, slots):
        bring_forward(turn, frame)
    else:
        if frame and not queued and frame.started:
            dialogue.frames.remove(frame)
        frame = new_frame(turn, flow)
        if queued:
            dialogue.frames.insert(len(dialogue.frames) - queued, frame)
        else:
            bring_forward(turn, frame)
    turn.started_tasks = min(queued + 1, MAX_OPEN)
    del dialogue.frames[:-MAX_OPEN]
    fill(turn, frame, slots)
    return frame


def bring_forward(turn: Turn, frame: Frame) -> None:
    dialogue = turn.dialogue
    if frame is not dialogue.top:
        # A card belongs to the top task. Its task gets a fresh quote on return.
        dialogue.pending = None
        dialogue.frames = [*(f for f in dialogue.frames if f is not frame), frame]
    dialogue.closed = dialogue.handed_to = None
    turn.steered, turn.specialist = True, frame.assistant


def link_task(turn: Turn, flow: str) -> None:
    """Replace the top task with another, which takes over the slots of the same name."""
    slots, specs = turn.dialogue.frames[-1].slots, turn.desk.project.flows[flow].slots
    frame = turn.dialogue.frames[-1] = new_frame(turn, flow)
    fill(turn, frame, slots)
    frame.slots |= {slot: v for slot, v in slots.items() if slot in specs and specs[slot].internal}


def close_task(turn: Turn) -> Frame:
    dialogue = turn.dialogue
    frame = dialogue.frames.pop()
    dialogue.pending = dialogue.handed_to = None
    # The task underneath has the first claim on "the second one".
    dialogue.closed = None if dialogue.top else frame
    turn.steered, turn.started_tasks = False, 0
    return frame


def reopen(turn: Turn, frame: Frame) -> None:
    """Choosing again from a finished task's list starts it afresh with the same wishes."""
    if frame.spent:
        frame.ran = {}
    bring_forward(turn, frame)


def fill(turn: Turn, frame: Frame, slots: Slots) -> bool:
    """Set what fits, and say what does not. False if the flow has none of these slots."""
    specs = turn.desk.project.flows[frame.flow].slots
    given = {slot: v for slot, v in slots.items() if slot in specs and not specs[slot].internal}
    for slot, value in given.items():
        try:
            value = checked(specs[slot], value, turn.today)
        except BadValue as bad:
            turn.say(f"invalid.{bad.reason}", spec=specs[slot], value=value)
            continue
        if value != frame.slots.get(slot):
            frame.page = 0
            for stale in set(specs[slot].resets) - given.keys():
                frame.slots.pop(stale, None)
        if value is None:
            frame.slots.pop(slot, None)
        else:
            frame.slots[slot] = value
    return bool(given)


def _same_subject(turn: Turn, frame: Frame, slots: Slots) -> bool:
    """Another place or booking is another request, which inherits no dates or filters."""
    specs = turn.desk.project.flows[frame.flow].slots
    return all(
        frame.slots.get(slot, value) == value
        for slot, value in slots.items()
        if slot in specs and specs[slot].type in ("place", "booking")
    )
