"""Plays a conversation once."""

from datetime import date

from pydantic import BaseModel

from tripdesk.evaluation.days import with_dates
from tripdesk.evaluation.grading import state_faults, turn_faults
from tripdesk.evaluation.scenario import Scenario
from tripdesk.evaluation.traveller import NothingToBook, Traveller, fresh_traveller
from tripdesk.gateway import Refused
from tripdesk_shared.clock import system_clock
from tripdesk_shared.contracts.booking import Offer
from tripdesk_shared.contracts.conversation import Approval, Usage


class Run(BaseModel):
    name: str
    language: str
    writes: bool
    faults: list[str] = []
    transcript: list[tuple[str, str]] = []
    usage: Usage = Usage()

    @property
    def story(self) -> str:
        said = [f"  > {message}\n    {reply}" for message, reply in self.transcript]
        return "\n".join([self.name, *said, *(f"  ! {fault}" for fault in self.faults)])


def run(url: str, scenario: Scenario) -> Run:
    while True:
        today = system_clock().date()
        result = Run(name=scenario.name, language=scenario.language, writes=scenario.writes)
        with fresh_traveller(url) as traveller:
            try:
                _play(traveller, scenario, today, result)
            except (Refused, NothingToBook) as error:
                result.faults.append(f"stopped: {error}")
        # After midnight, "tomorrow" is no longer the day that the conversation expects.
        if not result.faults or system_clock().date() == today:
            return result


def _play(traveller: Traveller, scenario: Scenario, today: date, result: Run) -> None:
    given = {name: traveller.book(booking, today) for name, booking in scenario.given.items()}
    lists: dict[str, list[Offer]] = {}
    card: Approval | None = None
    thread = "eval"
    for number, turn in enumerate(scenario.turns, 1):
        if turn.new_thread:
            thread, card = f"eval-{number}", None
        if turn.unless_card and card is not None:
            continue
        if turn.say is not None:
            message = with_dates(turn.say, today, scenario.language)
            reply = traveller.say(message, thread)
        elif card is not None:
            message = f"[{turn.press}]"
            reply = traveller.press(card.id, turn.press == "approve", thread)
        else:
            result.faults.append(f"turn {number}: there is no card to {turn.press}")
            break
        result.transcript.append((message, reply.assistant.replace("\n", "\n    ")))
        result.usage += reply.usage
        result.faults += [f"turn {number}: {fault}" for fault in turn_faults(turn, reply, today)]
        if reply.bookings and card is None:
            result.faults.append(f"turn {number}: wrote a booking that had no card")
        card = reply.approval
        if offers := [option for option in reply.options if isinstance(option, Offer)]:
            lists[offers[0].kind] = offers
    faults = state_faults(scenario.final, given, traveller.state(), today, lists)
    result.faults += [f"final: {fault}" for fault in faults]
