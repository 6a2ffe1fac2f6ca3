"""The few sentences of the evidence that answer the question, word for word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from tripdesk_policy.answering.evidence import Evidence, touched
from tripdesk_policy.index.entry import Entry
from tripdesk_policy.language import sentences
from tripdesk_policy.models.cross_encoder import CrossEncoder
from tripdesk_policy.reading.splitting import is_question
from tripdesk_policy.retrieval.pipeline import Search
from tripdesk_policy.terms import ideas

MOST_SENTENCES = 3
MOST_ITEMS = 8
MOST_READ = 8
MARGIN = 3
IDEA_WEIGHT = 6

# A list item, or a table row as the readers write it.
_ITEM = re.compile(r"[-*•] |[^:：]{1,40}[:：].*[;；][^:：]{1,40}[:：]")


@dataclass(frozen=True)
class Quotation:
    entry: Entry
    text: str


@dataclass(frozen=True)
class _Sentence:
    text: str
    start: int
    end: int
    is_item: bool


def quote(search: Search, evidence: Sequence[Evidence], model: CrossEncoder) -> list[Quotation]:
    """From the best passage, and from a second if it answers a part that the first leaves out."""
    best, *others = evidence
    chosen = [best.entry]
    for other in others:
        adds = other.covered - best.covered
        if adds and other.entry.language == best.entry.language and other.confidence > 0.3:
            chosen.append(other.entry)
            break
    return [Quotation(entry, excerpt(entry, search.query, model)) for entry in chosen]


def excerpt(entry: Entry, query: str, model: CrossEncoder) -> str:
    units = _sentences(entry.text)
    wanted = ideas(query)
    touches = {unit: touched(wanted, unit.text) for unit in units}
    read = sorted(units, key=lambda unit: -len(touches[unit]))[:MOST_READ]
    logits = model.score(query, [unit.text for unit in read]) if len(read) > 1 else [0.0]
    scores = {
        unit: logit + IDEA_WEIGHT * len(touches[unit]) / max(len(wanted), 1)
        for unit, logit in zip(read, logits, strict=True)
    }
    ranked = sorted(read, key=lambda unit: -scores[unit])
    picked = {u for u in ranked[:MOST_SENTENCES] if scores[u] >= scores[ranked[0]] - MARGIN}
    for unit in list(picked):
        picked |= _completing(unit, units, touches)
    return _joined(entry.text, sorted(picked, key=lambda unit: unit.start))


def _sentences(text: str) -> list[_Sentence]:
    units = []
    for line in re.finditer(".+", text):
        item = _ITEM.match(line[0]) is not None
        spans = [(0, len(line[0]))] if item and len(line[0]) < 400 else sentences(line[0])
        units += [
            _Sentence(line[0][a:b], line.start() + a, line.start() + b, item) for a, b in spans
        ]
    # A FAQ's own question matches best of all, and answers nothing.
    asked = text.partition("\n")[0]
    answers = [unit for unit in units if not (is_question(asked) and unit.end <= len(asked))]
    return answers or units


def _completing(
    unit: _Sentence, units: list[_Sentence], touches: dict[_Sentence, frozenset[str]]
) -> set[_Sentence]:
    """A list needs its lead-in, and a lead-in its list: all of it, or the items asked about."""
    at = units.index(unit)
    while at > 0 and units[at].is_item:
        at -= 1
    first = at if units[at].is_item else at + 1
    items = list(takewhile(lambda following: following.is_item, units[first:]))
    if not items:
        return set()
    common = frozenset.intersection(*(touches[item] for item in items))
    named = [item for item in items if touches[item] - common]
    rows = not items[0].text.startswith(("-", "*", "•"))
    if len(items) > MOST_ITEMS:
        named = sorted(named, key=lambda item: -len(touches[item]))[:MOST_SENTENCES]
        return {*([] if unit.is_item else named), *([] if rows else [units[at]])}
    return set(items) if rows else {units[at], *items}


def _joined(text: str, units: list[_Sentence]) -> str:
    """Neighbours keep the space between them; anything further apart starts a line."""
    joined = units[0].text
    for before, unit in pairwise(units):
        between = text[before.end : unit.start]
        joined += ("\n" if between.strip() else between) + unit.text
    return joined
