"""Stage 2: between small chunks and their parent passages.

Vectors are searched by chunk and reported by passage (`VectorIndex.nearest`). This is the way
back: the part of a long passage that a reranker should read.
"""

from tripdesk_policy.index.entry import Entry, in_context
from tripdesk_policy.index.keywords import KeywordIndex
from tripdesk_policy.language import weight
from tripdesk_policy.terms import terms

WINDOW_WEIGHT = 600


def window(entry: Entry, query: str, keywords: KeywordIndex) -> str:
    """The run of chunks that holds the most of the query's rare terms, under its headings."""
    if weight(entry.text) <= WINDOW_WEIGHT:
        return in_context(entry.section, entry.text)
    wanted = set(terms(query))
    matches = [wanted.intersection(terms(entry.text[a:b])) for a, b in entry.chunks]
    runs = []
    for first, (start, end) in enumerate(entry.chunks):
        matched = set(matches[first])
        for (_, further), more in zip(entry.chunks[first:], matches[first:], strict=True):
            if weight(entry.text[start:further]) <= WINDOW_WEIGHT:
                end, matched = further, matched | more
        runs.append((sum(map(keywords.rarity, sorted(matched))), -start, entry.text[start:end]))
    return in_context(entry.section, max(runs)[2])
