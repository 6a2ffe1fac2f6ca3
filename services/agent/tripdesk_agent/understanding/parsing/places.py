"""Which words of a message are places. Many towns share a name with an everyday word."""

import re
from collections.abc import Iterator

from tripdesk_agent.understanding.parsing.gazetteer import (
    LANDMARK,
    LARGE,
    LISTED,
    REGION,
    Gazetteer,
    Place,
)
from tripdesk_agent.understanding.parsing.spelling import is_han, key_of
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance, blanked

_CODE = re.compile(r"(?<![a-z\d])[a-z]{3}(?![a-z\d])")
_WORDS = re.compile(r"(?<![a-z])(?=([a-z]{3,})(?: ([a-z]{3,}))?)")
_MAX_GUESSES = 6


def find_places(said: Utterance, free: str, gazetteer: Gazetteer) -> list[Mention]:
    found: list[Mention] = []
    for start, end, (city, rank, code) in gazetteer.names.find(free, overlapping=True):
        kind = "landmark" if rank == LANDMARK else "place"
        mention = Mention(kind, start, end, Place(city, code, rank == REGION))
        if (not found or start >= found[-1].end) and _meant(said, mention, rank):
            found.append(mention)
    free = blanked(free, ((mention.start, mention.end) for mention in found))
    found += _codes(said, free, gazetteer)
    return _joined(said, sorted(found, key=lambda mention: mention.start))


def guess_places(
    said: Utterance, free: str, gazetteer: Gazetteer, vocabulary: frozenset[str]
) -> Iterator[Mention]:
    """Misspelt cities, and names that no list has but that stand where a place would."""
    taken = guesses = 0
    for match in _WORDS.finditer(free):
        words = [word for word in match.groups() if word]
        strange = [word not in vocabulary and word not in said.lexicon.everyday for word in words]
        if match.start() < taken or not any(strange):
            continue
        if (guesses := guesses + 1) > _MAX_GUESSES:
            return
        for count in range(len(words), 0, -1):
            span = Mention("place", match.start(), match.end(count), None)
            place = None
            if any(strange[:count]) and _pointed_at(said, span):
                place = gazetteer.misspelt(" ".join(words[:count]))
                typed = said.typed(span)
                if not place and all(strange[:count]) and typed.istitle():
                    place = Place(typed) if said.follows("route", span) else None
            if place:
                taken = span.end
                yield Mention("place", span.start, span.end, place)
                break


def _meant(said: Utterance, mention: Mention, rank: int) -> bool:
    words = said.text[mention.start : mention.end]
    key = key_of(words)
    everyday = words in said.lexicon.everyday or key in said.lexicon.words.table
    if said.precedes("no_place", mention):
        return False
    if is_han(words):
        if rank in (LISTED, REGION, LANDMARK) and not everyday:
            return not said.follows("no_place", mention)
        return not everyday and ((len(words) > 2 and rank == LARGE) or _pointed_at(said, mention))
    typed = said.typed(mention)
    capital = typed[:1].isupper() and (mention.start > 0 or mention.end == len(said.text))
    if everyday:
        if rank in (LISTED, LARGE) and said.follows("route", mention):
            ends = said.precedes("phrase_end", mention)
            return (capital or ends) if rank == LISTED else (capital and ends)
        stressed = _alone(said, mention) or (capital and _pointed_at(said, mention))
        return rank == LISTED and stressed
    if rank in (LISTED, REGION, LANDMARK):
        return len(words) > 2 or typed.isupper() or _pointed_at(said, mention)
    if rank == LARGE:
        return _pointed_at(said, mention) or " " in words or (capital and len(words) > 4)
    return _pointed_at(said, mention) and (capital or " " in words or len(words) > 6)


def _alone(said: Utterance, mention: Mention) -> bool:
    return not (said.text[: mention.start] + said.text[mention.end :]).strip(" .,!?")


def _pointed_at(said: Utterance, mention: Mention) -> bool:
    return (
        said.follows("place", mention) or said.precedes("place", mention) or _alone(said, mention)
    )


def _codes(said: Utterance, free: str, gazetteer: Gazetteer) -> Iterator[Mention]:
    shouting = said.original.isupper() and len(said.original.split()) > 4
    for match in _CODE.finditer(free):
        code = match[0].upper()
        place = gazetteer.by_code(code)
        if not place or match[0] in said.lexicon.words.table:
            continue
        mention = Mention("place", *match.span(), place)
        capitals = said.typed(mention) == code and not shouting
        everyday = match[0] in said.lexicon.everyday
        if code in gazetteer.familiar_codes:
            meant = capitals or (not everyday and _pointed_at(said, mention))
        else:
            meant = capitals and not everyday and _pointed_at(said, mention)
        if meant:
            yield mention


def _joined(said: Utterance, places: list[Mention]) -> list[Mention]:
    """ "London Heathrow", "Paris, France" and 云南丽江市 each name one place."""
    joined: list[Mention] = []
    for mention in places:
        previous = joined[-1] if joined and joined[-1].kind == mention.kind == "place" else None
        if previous and said.joins("apposition", previous, mention):
            first, second = previous.value, mention.value
            state = said.text[mention.start : mention.end] in ("ny", "la", "dc", "washington")
            state = state and "," in said.text[previous.end : mention.start]
            if first.city == second.city or first.region != second.region or state:
                named = second if first.region or second.code else first
                mention = Mention("place", joined.pop().start, mention.end, named)
        if suffix := said.lexicon.cues["after", "place_suffix"].match(said.text, mention.end):
            mention = Mention(mention.kind, mention.start, suffix.end(), mention.value)
        if not joined or mention.start >= joined[-1].end:
            joined.append(mention)
    return joined
