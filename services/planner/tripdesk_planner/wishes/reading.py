"""What free text was taken to say, whether the word lists or a language model read it."""

from dataclasses import dataclass, field
from typing import Any

from tripdesk_shared.contracts.planner import Category, Edit


@dataclass
class Reading:
    fields: dict[str, Any] = field(default_factory=dict)
    """Single-valued fields of `Wishes`."""
    edits: list[Edit] = field(default_factory=list)
    likes: list[Category] = field(default_factory=list)
    dislikes: list[Category] = field(default_factory=list)
    nudges: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    """Places that were asked for and are in no catalogue."""
    foreign_currency: str | None = None

    def __bool__(self) -> bool:
        return bool(self.fields or self.edits or self.likes or self.dislikes or self.nudges)
