"""Putting old answers to use: similar closed cases, and a draft for the policy collection."""

import math
import re
from collections import Counter

import sqlalchemy as sa

from tripdesk_booking.cases.store import Row
from tripdesk_booking.search.matching import terms
from tripdesk_booking.tables import cases
from tripdesk_booking.words import say
from tripdesk_shared.contracts.cases import CaseDraft
from tripdesk_shared.errors import Conflict

LATEST_CLOSED, MOST_SIMILAR, LEAST_SIMILARITY = 2000, 5, 0.12
COMPARED_CHARACTERS = 600

_PERSONAL = re.compile(
    r"""(?P<plain>\b\d{4}-\d\d-\d\d(?![\d-]))  # a date is not a phone number
    | (?<![\w.+-]) [\w.+-]+ @ [\w-]+ (?:\.[\w-]+)+
    | \+? \(? \d (?:[ ()-]{0,2}\d){6,} [Xx]?  # phone, card, passenger and identity numbers
    | \b (?:C-)? [A-Z]\d[A-Z][A-Z\d]{3} \b  # our own references
    | \b [A-Za-z]{1,5} \d{5,} [A-Za-z\d]* \b  # passports and bag tags
    | \b (?:Mrs?|Ms|Miss|Dr)\.? (?:[ ][A-Z][a-z]+){1,2}
    | [\u4e00-\u9fff] (?=先生|女士|小姐)
    """,
    re.ASCII | re.VERBOSE,
)


def _terms(row: Row) -> frozenset[str]:
    text = " ".join(row.facts[field] or "" for field in ("summary", "what", "outcome"))
    return terms.__wrapped__(text[:COMPARED_CHARACTERS])


def similar(connection: sa.Connection, case: Row) -> list[Row]:
    """By the cosine of their words, each weighted by how rare it is among closed cases."""
    query = sa.select(cases).filter_by(status="closed").where(cases.c.id != case.id)
    query = query.where(cases.c.answer.is_not(None)).order_by(cases.c.number.desc())
    others = [(row, _terms(row)) for row in connection.execute(query.limit(LATEST_CLOSED))]
    own = _terms(case)
    counts = Counter(term for found in (own, *(found for _, found in others)) for term in found)

    def weight(found: frozenset[str]) -> float:
        return sum(math.log(1 + (len(others) + 1) / counts[term]) ** 2 for term in found)

    scored = [
        (weight(own & found) / math.sqrt(weight(own) * weight(found)), row)
        for row, found in others
        if own & found
    ]
    boosted = [(s * (1.5 if row.category == case.category else 1), row) for s, row in scored]
    boosted.sort(key=lambda pair: -pair[0])
    return [row for score, row in boosted[:MOST_SIMILAR] if score >= LEAST_SIMILARITY]


def without_personal_details(text: str, known: list[str], mark: str) -> str:
    """Removes what is known to name the traveller, and whatever looks like a contact or an id."""
    text = _PERSONAL.sub(lambda match: match["plain"] or mark, text)
    words = {word for name in known for word in (name, *name.split()) if len(word) > 1}
    if words:
        listed = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
        # Only a Latin letter continues a word: Chinese puts no spaces around a name.
        text = re.sub(f"(?<![A-Za-z])(?:{listed})(?![A-Za-z])", mark, text, flags=re.IGNORECASE)
    return re.sub(rf"{re.escape(mark)}(\s*{re.escape(mark)})+", mark, text)


def draft(case: Row, travellers: list[str]) -> CaseDraft:
    if not case.answer:
        raise Conflict("The case has no answer to publish yet.", code="not_answered")
    facts = case.facts
    known = [case.owner_name, (facts["who"] or "")[:100], *facts["booking_ids"], *travellers]
    mark = getattr(say("draft.removed"), facts["language"])
    question, answer = (
        without_personal_details(text, known, mark) for text in (facts["summary"], case.answer)
    )
    markdown = f"# {' '.join(question.split())}\n\n{answer.strip()}\n"
    return CaseDraft(document=f"answer-{case.number}.md", markdown=markdown)
