"""Puts a traveller's description in the words that rules use: a bag that "never came" is lost."""

import re

from tripdesk_policy.wording import wording


def wordings(query: str) -> list[str]:
    """What to search for, in order. A document may itself use the traveller's words."""
    reworded = query
    for pattern, words in wording("paraphrases")["paraphrases"]:
        reworded = re.sub(pattern, words, reworded, flags=re.IGNORECASE)
    return list(dict.fromkeys([reworded.strip(" ,，") or query, query]))
