"""The few sentences of the evidence that answer the question, word for word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from tripdesk_policy.answering.evidence import Evidence, idea_weights
from tripdesk_policy.index.entry import Entry
from tripdesk_policy.language import sentences
from tripdesk_policy.models.cross_encoder import CrossEncoder
from tripdesk_policy.reading.splitting import SEPARATOR, is_question
from tripdesk_policy.retrieval.pipeline import Search
from tripdesk_policy.terms import touched
from tripdesk_policy.wording import wording

MOST_SENTENCES = 3
MOST_ITEMS = 8
MOST_READ = 8
MARGIN = 6
IDEA_WEIGHT = 10

# A list item, or a table row as the readers write it.
_ITEM = re.compile(r"[-*•] |[^:：]{1,40}[:：].*[;；][^:：]{1,40}[:：]")
_TABLE = re.compile(r"(?i)(?:\btable|表) ?(\d+(?:[.-]\d+)*)")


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
    weights = idea_weights(search)
    chosen = [best.entry]
    for other in others:
        adds = sum(weights[idea] for idea in other.covered - best.covered)
        if adds > 0.5 and other.confidence > 0.3 and other.entry.language == best.entry.language:
            chosen.append(other.entry)
            break
    return [Quotation(entry, excerpt(entry, search, model)) for entry in chosen]


def excerpt(entry: Entry, search: Search, model: CrossEncoder) -> str:
    units = _sentences(entry.text)
    weights = idea_weights(search)
    total = sum(weights.values()) or 1
    titled = touched(weights, entry.section.rpartition(SEPARATOR)[2])
    # What the heading says holds for every sentence under it, so it tells them apart less.
    shares = {
        unit: sum(weights[i] * (0.5 if i in titled else 1) for i in touched(weights, unit.text))
        / total
        for unit in units
    }
    read = sorted(units, key=lambda unit: -shares[unit])[:MOST_READ]
    logits = model.score(search.query, [unit.text for unit in read]) if len(read) > 1 else [0.0]
    scores = {u: logit + IDEA_WEIGHT * shares[u] for u, logit in zip(read, logits, strict=True)}
    ranked = sorted(read, key=lambda unit: -scores[unit])
    picked = {u for u in ranked[:MOST_SENTENCES] if scores[u] >= scores[ranked[0]] - MARGIN}
    # A question that asks no more than the heading says is answered by how the section opens.
    if len(titled) == len(weights) and len(picked) < MOST_SENTENCES:
        picked |= set(units[:2])
    if len(picked) == 1 and not re.search(r"\d", ranked[0].text):
        picked |= {unit for unit in ranked[1:2] if re.search(r"\d", unit.text)}
    for before, unit in pairwise(units):
        if unit in picked and re.match(wording("replies")["anaphor"], unit.text):
            picked.add(before)
    picked |= {caption for unit in picked for caption in _tables_named(unit, units)}
    picked = {part for unit in picked for part in _completed(unit, units, list(weights))}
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


def _tables_named(unit: _Sentence, units: list[_Sentence]) -> list[_Sentence]:
    """ "No more than table 3 allows" gives no figure, so that table's caption is quoted too."""
    numbers = _TABLE.findall(unit.text)
    return [other for other in units if (c := _TABLE.match(other.text)) and c[1] in numbers]


def _completed(unit: _Sentence, units: list[_Sentence], wanted: list[str]) -> list[_Sentence]:
    """A list needs its lead-in, and a lead-in its list. Of a table, the rows asked about."""
    at = units.index(unit)
    while at > 0 and units[at].is_item:
        at -= 1
    lead_in = [] if units[at].is_item else [units[at]]
    items = list(takewhile(lambda following: following.is_item, units[at + len(lead_in) :]))
    if not items:
        return [unit]
    rows = not items[0].text.startswith(("-", "*", "•"))
    if rows:
        lead_in = [] if unit.is_item else [unit]
        keys = {item: touched(wanted, re.split("[;；]", item.text)[0]) for item in items}
        common = frozenset.intersection(*keys.values())
        items = [item for item in items if keys[item] - common] or items
    elif unit.is_item and not units[at].text.endswith((":", "：")):
        return [unit]
    elif unit.is_item and len(items) > MOST_ITEMS:
        return [*lead_in, *_parent_item(unit, items), unit]
    if len(items) > MOST_ITEMS:
        items = [unit] if unit in items else items[:MOST_ITEMS]
    return [*lead_in, *items]


def _parent_item(unit: _Sentence, items: list[_Sentence]) -> list[_Sentence]:
    """In a nested list an item holds only under the nearest one above that ends in a colon."""
    return [item for item in items[: items.index(unit)] if item.text.endswith((":", "："))][-1:]


def _joined(text: str, units: list[_Sentence]) -> str:
    """Neighbours keep the space between them; anything further apart starts a line."""
    joined = units[0].text
    for before, unit in pairwise(units):
        between = text[before.end : unit.start]
        joined += ("\n" if between.strip() else between) + unit.text
    return joined
