"""A message, or one clause of it, with what it mentions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tripdesk_agent.understanding.parsing.lexicon import Lexicon
from tripdesk_agent.understanding.parsing.spelling import BLANK, TOKEN

_CUE_REACH = 48


@dataclass(frozen=True)
class Mention:
    kind: str
    start: int
    end: int
    value: Any
    word: bool = False
    """From the word lists. Other mentions are values, which the classifier sees by kind only."""

    def gap_to(self, other: "Mention") -> int:
        return max(self.start - other.end, other.start - self.end, 0)


@dataclass(frozen=True)
class Utterance:
    lexicon: Lexicon
    original: str
    text: str
    """In one spelling; mentions index into this."""
    offsets: list[int]
    mentions: tuple[Mention, ...] = ()
    rejected: tuple[Mention, ...] = ()
    """Mentioned only to be ruled out, as Shanghai is in "not Shanghai, Hangzhou"."""

    def typed(self, mention: Mention | None = None) -> str:
        return self.typed_between(*((mention.start, mention.end) if mention else (0, None)))

    def typed_between(self, start: int, end: int | None) -> str:
        offsets = self.offsets[start:end]
        return self.original[offsets[0] : offsets[-1] + 1].strip() if offsets else ""

    def all(self, *kinds: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.kind in kinds]

    def values(self, kind: str) -> list[Any]:
        return list(dict.fromkeys(mention.value for mention in self.all(kind)))

    def last(self, kind: str) -> Any:
        return next((m.value for m in reversed(self.mentions) if m.kind == kind), None)

    def has(self, kind: str, *values: str) -> bool:
        return any(m.kind == kind and (not values or m.value in values) for m in self.mentions)

    def follows(self, cue: str, mention: Mention) -> bool:
        """Whether the cue stands right before the mention."""
        pattern = self.lexicon.cues["before", cue]
        return bool(pattern.search(self.text, max(0, mention.start - _CUE_REACH), mention.start))

    def precedes(self, cue: str, mention: Mention) -> bool:
        return bool(self.lexicon.cues["after", cue].match(self.text, mention.end))

    def joins(self, cue: str, first: Mention, second: Mention) -> bool:
        pattern = self.lexicon.cues["between", cue]
        return first.end <= second.start and bool(
            pattern.fullmatch(self.text, first.end, second.start)
        )

    def says(self, cue: str) -> re.Match[str] | None:
        return self.lexicon.cues["anywhere", cue].search(self.text)

    def without(self, mentions: Iterable[Mention]) -> "Utterance":
        gone = list(mentions)
        if not gone:
            return self
        return replace(
            self,
            mentions=tuple(m for m in self.mentions if m not in gone),
            rejected=tuple(m for m in self.rejected if m not in gone),
        )

    def part(self, start: int, end: int) -> "Utterance":
        def inside(mentions: tuple[Mention, ...]) -> tuple[Mention, ...]:
            return tuple(
                replace(m, start=m.start - start, end=m.end - start)
                for m in mentions
                if start <= m.start and m.end <= end
            )

        return replace(
            self,
            text=self.text[start:end],
            offsets=self.offsets[start:end],
            mentions=inside(self.mentions),
            rejected=inside(self.rejected),
        )

    @cached_property
    def leftover(self) -> list[str]:
        """The words that are neither a mention nor politeness nor grammar."""
        rest = blanked(self.text, ((m.start, m.end) for m in self.mentions + self.rejected))
        rest = blanked(rest, ((start, end) for start, end, _ in self.lexicon.fillers.find(rest)))
        return [token for token in TOKEN.findall(rest) if token.isalnum()]


def blanked(text: str, spans: Iterable[tuple[int, int]], blank: str = BLANK) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = blank * (end - start)
    return "".join(characters)
