"""Makes a follow-up such as "and for business class?" stand alone."""

import re

from tripdesk_policy.terms import ideas
from tripdesk_policy.wording import wording


def standalone(query: str, previous: str | None) -> str:
    if not previous or not _leans(query):
        return query
    return f"{previous} {query}"


def _leans(query: str) -> bool:
    cues, named = wording("replies"), len(ideas(query))
    if re.search("|".join(cues["follow_up"]), query, re.IGNORECASE):
        return named <= 3
    return named <= (2 if re.search(cues["pronoun"], query, re.IGNORECASE) else 0) or (
        ideas(query) == ["#fee"]
    )
