"""The format of a conversation. A day is a number of days from today, so none goes stale."""

import re
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from tripdesk.evaluation.days import check_placeholders
from tripdesk_shared.contracts.booking import Cabin, CarClass, Kind, Tier
from tripdesk_shared.contracts.cases import Category
from tripdesk_shared.contracts.common import Language
from tripdesk_shared.contracts.conversation import Preferences, Specialist

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Given(_Strict):
    """A booking made through the API before the first turn: the first offer that fits."""

    kind: Kind
    city: str
    origin: str | None = None
    start: int = Field(ge=0, le=1000)
    end: int | None = Field(None, ge=0, le=1000)
    fare: str | None = None
    quantity: int = Field(1, ge=1)


class Match(_Strict):
    """What a booking must be. A field that is left out may be anything."""

    kind: Kind | None = None
    city: str | None = None
    origin: str | None = None
    start: int | Weekday | None = None
    end: int | Weekday | None = None
    quantity: int | None = None
    cabin: Cabin | None = None
    tier: Tier | None = None
    car_class: CarClass | None = None
    option: int | Literal["last", "cheapest"] | None = None
    """Its place in the last list of offers of its kind."""


class Turn(_Strict):
    """A message or a button, and what its reply must hold."""

    say: str | None = None
    press: Literal["approve", "decline"] | None = None
    new_thread: bool = False
    unless_card: bool = False
    """Skip it if a card is showing: a desk may list choices, or quote the obvious one."""

    specialist: Specialist | None = None
    offers: Match | None = None
    options: Literal["bookings", "none"] | None = None
    approval: Literal["quote", "case", "tool", "none"] | None = None
    items: int | None = None
    cites: bool | None = None
    language: Language | None = None
    says: list[str] = []
    never_says: list[str] = []

    @model_validator(mode="before")
    @classmethod
    def _bare_message(cls, value: object) -> object:
        return {"say": value} if isinstance(value, str) else value

    @field_validator("says", "never_says", mode="before")
    @classmethod
    def _one_phrase(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if bool(self.say) == bool(self.press):
            raise ValueError("a turn needs either `say` or `press`")
        check_placeholders(self.say or "")
        return self


class Final(_Strict):
    """Every difference from the state before the first turn. All else must be as it was."""

    booked: list[Match] = []
    changed: dict[str, Match] = {}
    cancelled: list[str] = []
    cases: list[Category] = []
    preferences: dict[str, str] = {}

    @field_validator("preferences")
    @classmethod
    def _known(cls, preferences: dict[str, str]) -> dict[str, str]:
        if unknown := sorted(set(preferences) - set(Preferences.model_fields)):
            raise ValueError(f"there is no preference {unknown[0]}")
        return preferences


class Scenario(_Strict):
    name: str
    tags: list[str] = []
    given: dict[str, Given] = {}
    turns: list[Turn] = Field(min_length=1, max_length=200)
    final: Final = Final()

    @model_validator(mode="after")
    def _names_are_given(self) -> Self:
        if unknown := sorted({*self.final.changed, *self.final.cancelled} - set(self.given)):
            raise ValueError(f"`final` names {unknown[0]}, which `given` does not")
        return self

    @property
    def language(self) -> Language:
        """That of the first message."""
        return "zh" if re.search("[\u3400-\u9fff]", self.turns[0].say or "") else "en"

    @property
    def writes(self) -> bool:
        return self.final != Final()

    def answers_to(self, word: str) -> bool:
        if word in ("en", "zh"):
            return word == self.language
        return word in self.tags or word in self.name
