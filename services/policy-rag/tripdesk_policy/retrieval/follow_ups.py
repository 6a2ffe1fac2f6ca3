"""Makes a follow-up such as "and for business class?" stand alone."""

import re

from tripdesk_policy.language import HAN
from tripdesk_policy.terms import concepts, ideas, kinds, phrases
from tripdesk_policy.wording import wording


def standalone(query: str, previous: str | None) -> str:
    """The earlier question, less what the follow-up replaces, and then the follow-up."""
    if not previous or not _leans(query):
        return query
    named = set(concepts(query))
    replaced = {concept for kind in kinds() if kind & named for concept in kind - named}
    # A phrase goes by its first meaning: 退票 is a cancellation before it is a ticket.
    kept = " ".join(text for text, meanings in phrases(previous) if not replaced & {*meanings[:1]})
    return f"{re.sub(f'(?<=[{HAN}]) (?=[{HAN}])', '', kept)} {query}"


def _leans(query: str) -> bool:
    cues, named = wording("replies"), ideas(query)
    if re.search("|".join(cues["follow_up"]), query, re.IGNORECASE):
        return len(named) <= 3
    if re.search(cues["pronoun"], query, re.IGNORECASE):
        return len(named) <= 2
    return named in ([], ["#fee"])
