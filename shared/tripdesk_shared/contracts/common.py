"""Shapes that every route shares."""

import re
from decimal import Decimal
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, PlainSerializer

Language = Literal["en", "zh"]
Role = Literal["traveller", "staff", "admin", "guest"]


def _storable(text: str) -> str:
    if "\x00" in text:
        raise ValueError("must not contain a NUL character")
    if re.search("[\ud800-\udfff]", text):
        raise ValueError("must not contain half of a surrogate pair")
    return text


Text = Annotated[str, AfterValidator(_storable)]
"""A string from a client. Postgres cannot store NUL, so both stores refuse it alike."""


class Wire(BaseModel):
    """Unknown fields are ignored, so services of two releases can talk during a rollout."""

    model_config = ConfigDict(frozen=True)


class Money(Wire):
    amount: Annotated[
        Decimal,
        Field(max_digits=14, decimal_places=2),
        PlainSerializer(lambda amount: f"{amount:.2f}", return_type=str, when_used="json"),
    ]
    currency: str = Field(pattern="^[A-Z]{3}$")

    def __str__(self) -> str:
        return f"{self.currency} {self.amount:.2f}"


Item = TypeVar("Item")


class Page(Wire, Generic[Item]):
    items: list[Item]
    next: str | None = None


class Citation(Wire):
    document: str
    section: str
    page: int | None = None
    quote: str
    source: Literal["policy", "files", "web"] = "policy"
    url: str | None = None
    passage_id: str | None = None


class ErrorBody(Wire):
    detail: str
    code: str
    request_id: str
    facts: dict[str, JsonValue] = {}
