"""The graph leg: passages linked by cross-references and by the names they share."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from tripdesk_policy.index.entry import Entry
from tripdesk_policy.language import HAN, words
from tripdesk_policy.reading.splitting import SEPARATOR, Piece

MOST_PASSAGES_A_NAME = 12
MOST_PASSAGES_A_SECTION = 4

_NUMBER = r"\d+(?:\.\d+)*|[一二三四五六七八九十]+"
_NUMBERED = re.compile(rf"(?i)(?:(?:section|chapter|article|clause|§) ?|第 ?)?({_NUMBER})")
_REFERENCE = re.compile(
    rf"(?i)(?:\b(?:sections?|chapter|article|clause|see)|§) ?({_NUMBER})|第 ?({_NUMBER}) ?[节条章]"
)
_TITLED_REFERENCE = re.compile(
    r"(?i)(?:see|under|见)(?: the| section)* ?[\"“《「]([^\"”》」]{2,60})"
)
_NAME = re.compile(r"(?<=[a-z,:] )[A-Z][a-z]{2,}(?: [A-Z][a-z]+)*|\b[a-z]{4,} (?:fee|surcharge)")
_CHINESE_KINDS = ("票价", "手续费", "费", "舱", "卡", "服务", "会员")


def links_of(piece: Piece) -> set[tuple[str, str]]:
    """A role and a key for each link."""
    found = set()
    for heading in filter(None, piece.section.split(SEPARATOR)):
        numbered = _NUMBERED.match(heading)
        title = heading[numbered.end() :] if numbered else heading
        found |= {("defines", title.strip(" .、节条章").lower())}
        found |= {("defines", numbered[1])} if numbered else set()
    found |= {("cites", a or b) for a, b in _REFERENCE.findall(piece.text)}
    found |= {("cites", title.lower()) for title in _TITLED_REFERENCE.findall(piece.text)}
    found |= {("mentions", name.lower()) for name in _NAME.findall(piece.text)}
    if re.search(f"[{HAN}]", piece.text):
        text = words(piece.text)
        pairs = pairwise(text)
        found |= {("mentions", a + b) for a, b in pairs if b in _CHINESE_KINDS and len(a) > 1}
    return {(role, key[:100]) for role, key in found if key}


class Graph:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries: dict[tuple[str, str, str], list[Entry]] = defaultdict(list)
        for entry in entries:
            for role, key in entry.links:
                self._entries[_scoped(entry, role, key)].append(entry)

    def neighbours(self, entry: Entry) -> dict[Entry, float]:
        """With a strength: 1 for a cited section, less for a citing one or a shared name."""
        found: dict[Entry, float] = defaultdict(float)
        for role, key in entry.links:
            counterpart, strength, most = {
                "cites": ("defines", 1.0, MOST_PASSAGES_A_SECTION),
                "defines": ("cites", 0.6, MOST_PASSAGES_A_SECTION),
                "mentions": ("mentions", 1.0, MOST_PASSAGES_A_NAME),
            }[role]
            others = self._entries.get(_scoped(entry, counterpart, key), [])
            for other in others if len(others) <= most else []:
                share = strength / len(others) if role == "mentions" else strength
                found[other] = max(found[other], share)
        found.pop(entry, None)
        return found


def _scoped(entry: Entry, role: str, key: str) -> tuple[str, str, str]:
    """A section's number means something only inside its document. Names cross documents."""
    return "" if role == "mentions" else entry.document_id, role, key
