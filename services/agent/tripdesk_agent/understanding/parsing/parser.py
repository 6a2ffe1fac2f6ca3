"""From typed text to an utterance with its mentions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tripdesk_agent.understanding.parsing.dates import DateGrammar
from tripdesk_agent.understanding.parsing.gazetteer import Gazetteer
from tripdesk_agent.understanding.parsing.lexicon import Lexicon
from tripdesk_agent.understanding.parsing.numbers import find_amounts
from tripdesk_agent.understanding.parsing.places import find_places, guess_places
from tripdesk_agent.understanding.parsing.times import find_times
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance, blanked

_CODE = re.compile(r"(?<![a-z\d])(?:[a-z]{1,4}-)?[a-z\d]{4,20}(?![a-z\d])")
_FLIGHT = re.compile(
    r"(?<![a-z\d])([a-z]{2}|[a-z]\d|\d[a-z])([ -]?)(\d{1,4})(?![a-z\d:.]\w|\w(?<=[a-z\d]))"
)
_NUMBER_WITH_UNIT = re.compile(
    r"\d+(?:st|nd|rd|th|[ap]m|h\d*|k|pax|ppl|days?|nights?|stars?|chf|eur|usd|rmb|cny|gbp|kg|"
    r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\d*|"
    r"(?:chf|eur|usd|rmb|cny|gbp|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|day|option)[a-z]*\d+\w*"
)
_PART_OF_DAY = re.compile(r" ?(night|[ap]m|晚(?![上点些一]))(?![a-z]| i\b)")
_CORRECTABLE = frozenset(
    {"place", "date", "time", "people", "rooms", "nights", "days", "ordinal", "price", "number"}
    | {"cabin", "tier", "car_class", "time_of_day", "fare", "product", "language"}
)


class Parser:
    def __init__(self, lexicon: Lexicon, gazetteer: Gazetteer) -> None:
        self.lexicon = lexicon
        self.gazetteer = gazetteer
        self._dates = DateGrammar(lexicon)

    def parse(
        self, typed: str, *, vocabulary: frozenset[str] | None = None, ids: Iterable[str] = ()
    ) -> Utterance:
        """With a `vocabulary`, words outside it may be taken for misspelt or unlisted places.

        `ids` are the references of the traveller's bookings, which are found in any format.
        """
        said = Utterance(self.lexicon, typed, *self.lexicon.speller.fold(typed))
        free = said.text
        found: list[Mention] = []

        def take(mentions: Iterable[Mention]) -> None:
            nonlocal free
            if new := list(mentions):
                found.extend(new)
                free = blanked(free, ((mention.start, mention.end) for mention in new))

        take(_known_references(free, ids))
        if any(character.isdigit() for character in free):
            take(_flight_numbers(said, free))
            take(_references(said, free))
        # The "IF" of a reference such as Z2IF3X is no word of the sentence.
        codes = [(m.start, m.end) for m in found if m.kind == "reference"]
        said = replace(said, text=blanked(said.text, codes, "x"))
        take(days := self._dates.find(said, free))
        take(find_times(said, free))
        take(find_places(said, free, self.gazetteer))
        take(find_amounts(said, free))
        # Words are looked for in the whole text: 两张机票 is a count and also names a product.
        named = blanked(said.text, ((m.start, m.end) for m in found if m.kind in _NAMES))
        take(
            Mention(kind, start, end, value, word=True)
            for start, end, tags in self.lexicon.words.find(named)
            for kind, value in tags
            # The "next" of "next week" picks no booking.
            if kind not in _NOT_IN_DATES or not any(d.start <= start < d.end for d in days)
        )
        take(_parts_of_days(said, days))
        # In "the meeting was moved", nobody is asked to move anything.
        found = [m for m in found if not (m.kind == "act" and said.follows("event", m))]
        if vocabulary is not None:
            take(guess_places(said, free, self.gazetteer, vocabulary))
        ordered = sorted(found, key=lambda mention: (mention.start, mention.word))
        return _corrected(replace(said, mentions=tuple(ordered)))


_NOT_IN_DATES = ("pick", "shift", "stretch")
_NAMES = ("place", "landmark", "reference", "flight_no", "time")


def _known_references(text: str, ids: Iterable[str]) -> Iterator[Mention]:
    for reference in ids:
        pattern = rf"(?<![a-z\d]){re.escape(reference.lower())}(?![a-z\d])"
        if len(reference) > 3 and reference.lower() in text and (match := re.search(pattern, text)):
            yield Mention("reference", *match.span(), reference)


def _parts_of_days(said: Utterance, days: list[Mention]) -> Iterator[Mention]:
    """Words that give a time of day only right after a day: "Sunday night", "tomorrow am"."""
    for day in days:
        if match := _PART_OF_DAY.match(said.text, day.end):
            value = {"am": "morning", "pm": "afternoon"}.get(match[1], "evening")
            yield Mention("time_of_day", *match.span(1), value, word=True)


def _flight_numbers(said: Utterance, free: str) -> Iterator[Mention]:
    for match in _FLIGHT.finditer(free):
        carrier, gap, number = match.groups()
        mention = Mention("flight_no", *match.span(), (carrier + number).upper())
        capitals = said.typed(mention)[:2].isupper() and not said.original.isupper()
        if not carrier.isalpha():
            meant = not gap and len(number) > 2
        elif carrier in said.lexicon.everyday:
            meant = capitals and not gap
        else:
            meant = not gap or capitals or len(number) > 2
        if meant:
            yield mention


def _references(said: Utterance, free: str) -> Iterator[Mention]:
    for match in _CODE.finditer(free):
        code = match[0]
        mention = Mention("reference", *match.span(), code.upper())
        if code.isdigit():
            meant = len(code) > 4 and said.follows("reference", mention)
        else:
            meant = len(code) > 4 and any(map(str.isdigit, code))
        if meant and not _NUMBER_WITH_UNIT.fullmatch(code):
            yield mention


def _corrected(said: Utterance) -> Utterance:
    """Sets aside what the message itself takes back or rules out."""
    kept: list[Mention] = []
    rejected: list[Mention] = []
    for mention in said.mentions:
        if mention.kind in _CORRECTABLE:
            earlier = next((m for m in reversed(kept) if m.kind == mention.kind), None)
            if earlier and said.joins("correction", earlier, mention):
                # The new value takes the old one's place, and so keeps its "from" or "to".
                kept[kept.index(earlier)] = replace(earlier, value=mention.value)
                rejected.append(replace(mention, value=earlier.value))
                continue
            if said.follows("rejection", mention) or said.precedes("rejection", mention):
                rejected.append(mention)
                continue
        kept.append(mention)
    return replace(said, mentions=tuple(kept), rejected=tuple(rejected))
