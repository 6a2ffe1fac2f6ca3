"""What the classifier sees of an utterance.

Values are replaced by their kind, so "to Oslo on Friday" teaches "to Lima tomorrow". Listed words
also count as their class, so "motel" profits from every example about hotels.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise

from tripdesk_agent.understanding.parsing.spelling import TOKEN, is_han
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance

_CLASSES_WITH_VALUES = frozenset({"product", "act", "topic", "talk", "hint"})
_PAIRED = _CLASSES_WITH_VALUES | {
    "place",
    "date",
    "ordinal",
    "reference",
    "flight_no",
    "plan_day",
    "shift",
    "stretch",
    "grade",
    "leg",
}
_MAX_PAIRED = 12
_WEIGHTS = {"w": 1.0, "b": 0.7, "c": 0.3, "t": 1.5, "s": 0.7, "p": 0.8, "z": 0.6, "y": 0.8}


def features_of(said: Utterance) -> dict[str, float]:
    return {name: _WEIGHTS[name[0]] for name in _names(said)}


def _names(said: Utterance) -> Iterator[str]:
    said = _without_courtesy(said)
    mentions = sorted(said.mentions + said.rejected, key=lambda m: (m.start, m.word))
    tokens = _tokens(said.text, [mention for mention in mentions if not mention.word])
    for token in tokens:
        yield f"{'z' if is_han(token) else 'w'} {token}"
        if token.isascii() and token.isalpha() and len(token) > 3:
            padded = f" {token} "
            yield from (f"c {padded[at : at + 4]}" for at in range(len(padded) - 3))
    for first, second in pairwise(["^", *tokens, "$"]):
        yield f"{'y' if is_han(first) and is_han(second) else 'b'} {first} {second}"
    for three in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if all(map(is_han, three)):
            yield f"c {''.join(three)}"
    yield from (f"t {_label(mention)}" for mention in mentions if mention.word)
    yield from (f"s {a} {b}" for a, b in pairwise(["^", *_tokens(said.text, mentions), "$"]))
    moods = list(_moods(said))
    yield from (f"t {mood}" for mood in moods)
    labels = (_label(mention) for mention in mentions if mention.kind in _PAIRED)
    paired = moods + list(dict.fromkeys(labels))[:_MAX_PAIRED]
    yield from (f"p {a} {b}" for a, b in combinations(sorted(paired), 2))
    if not any(mention.kind in ("product", "act", "topic") for mention in mentions):
        yield f"t unlisted {min(len(said.leftover), 3)}"


def _without_courtesy(said: Utterance) -> Utterance:
    """ "Hello" and "thanks" say something only when they are all there is."""
    opening, closing = said.says("opening"), said.says("closing")
    start, end = opening.end() if opening else 0, closing.start() if closing else len(said.text)
    return said.part(start, end) if (opening or closing) and end - start > 3 else said


def _moods(said: Utterance) -> Iterator[str]:
    """What tells "cancel my flight" from "can flights be cancelled?" and "don't cancel it"."""
    yield from (cue for cue in ("question", "hypothetical") if said.says(cue))
    if any(said.follows("owned", mention) for mention in said.all("product", "hint")):
        yield "owned"
    elif any(said.follows("definite", mention) for mention in said.all("product")):
        yield "definite"
    if any(said.precedes("single", m) for m in said.mentions if not m.word) or said.has(
        "pick", "this"
    ):
        yield "pointing"
    if any(said.follows("negation", mention) for mention in said.all("act")):
        yield "negated"
    if any(said.follows("indefinite", mention) for mention in said.all("product")):
        yield "indefinite"


def _label(mention: Mention) -> str:
    if mention.kind in _CLASSES_WITH_VALUES:
        return f"<{mention.kind}.{mention.value}>"
    return f"<{mention.kind}>"


def _tokens(text: str, mentions: list[Mention]) -> list[str]:
    tokens, at = [], 0
    for mention in mentions:
        if mention.start >= at:
            tokens += [*TOKEN.findall(text, at, mention.start), _label(mention)]
            at = mention.end
    tokens += TOKEN.findall(text, at)
    # People leave punctuation out as often as they put it in.
    return [token for token in tokens if len(token) > 1 or token.isalnum()]
