"""A clause, and everything around it that gives its words their meaning."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property

from tripdesk_agent.catalogue import Catalogue, SlotSpec
from tripdesk_agent.commands import CannotHandle, Command, Slots, StartFlow
from tripdesk_agent.situation import Situation
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance
from tripdesk_shared.contracts.booking import Booking, Offer
from tripdesk_shared.contracts.conversation import Heard

KINDS = ("flight", "hotel", "car", "excursion")


@dataclass(frozen=True)
class Scene:
    said: Utterance
    odds: dict[str, float]
    """The probability of each intent."""
    situation: Situation
    catalogue: Catalogue
    continuing: bool = False
    """Whether the clause adds to the active task, so that its slots and question count."""
    changed: Booking | None = None
    """The booking being changed, where the clause itself may have named it."""
    heard: dict[str, Heard] = field(default_factory=dict)

    @cached_property
    def ranked(self) -> list[str]:
        return sorted(self.odds, key=self.odds.__getitem__, reverse=True)

    @property
    def intent(self) -> str:
        return self.ranked[0]

    @property
    def confidence(self) -> float:
        return self.odds[self.intent]

    def share(self, *intents: str) -> float:
        return sum(self.odds.get(intent, 0) for intent in set(intents))

    @property
    def today(self) -> date:
        return self.situation.now.date()

    @property
    def held(self) -> Slots:
        return self.situation.slots if self.continuing else {}

    @property
    def awaiting(self) -> str | None:
        return self.situation.awaiting if self.continuing else None

    @property
    def subject(self) -> Offer | Booking | None:
        """What "later", "bigger" and "one more" compare with."""
        outward = self.continuing and self.awaiting != "return_offer"
        chosen = self.situation.offer if outward else None
        return chosen or self.changed or self.booking(self.held.get("booking"))

    @property
    def idle(self) -> bool:
        return not (self.situation.awaiting or self.situation.approval)

    @property
    def products(self) -> list[str]:
        return [product for product in self.said.values("product") if product in KINDS]

    def specs(self, flow: str | None) -> dict[str, SlotSpec]:
        ability = self.catalogue.flows.get(flow or "")
        return (
            {n: spec for n, spec in ability.slots.items() if not spec.internal} if ability else {}
        )

    def held_date(self, slot: str) -> date | None:
        value = self.held.get(slot)
        return date.fromisoformat(value) if isinstance(value, str) else None

    def booking(self, reference: object) -> Booking | None:
        return next((b for b in self.situation.bookings if b.id == reference), None)

    def hear(self, slots: Slots, slot: str, mention: Mention, value: str | float) -> None:
        slots[slot] = value
        self.heard[slot] = Heard(text=self.said.typed(mention), value=value)

    def about(self, said: Utterance) -> "Scene":
        return replace(self, said=said)


@dataclass(frozen=True)
class Outcome:
    commands: list[Command]
    confidence: float
    explained: bool = True
    """Whether every word of the clause went into the commands."""


def day_of(when: date | datetime) -> date:
    return when.date() if isinstance(when, datetime) else when


def kind_of(flow: str | None) -> str | None:
    action, _, kind = (flow or "").partition("_")
    return kind if kind in KINDS and action in ("book", "change", "cancel") else None


def action_of(flow: str | None) -> str | None:
    """The verb of one of our own flows: book, change or cancel."""
    action, _, subject = (flow or "").partition("_")
    action = "change" if action == "move" else action
    ours = subject in (*KINDS, "trip", "booking") and action in ("book", "change", "cancel")
    return action if ours else None


def start(scene: Scene, flow: str, slots: Slots) -> Command:
    if flow not in scene.catalogue.flows:
        return CannotHandle(reason="out_of_scope")
    specs = scene.specs(flow)
    return StartFlow(
        flow=flow, slots={n: v for n, v in slots.items() if n in specs and v is not None}
    )
