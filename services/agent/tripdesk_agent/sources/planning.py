"""Which sources a question goes to, in what order, and with which of its parts."""

import re
from typing import Literal, NamedTuple

from tripdesk_agent.model.prompts import wording
from tripdesk_agent.sources.excerpts import has_cue

Source = Literal["policy", "files", "web"]


class Inquiry(NamedTuple):
    source: Source
    question: str
    needed: bool = False
    """Made even when an earlier source has answered."""


def inquiries(question: str) -> list[Inquiry]:
    """Of a question on our rules or their files, the web gets only a part that stands apart."""
    parts = [p.strip() for p in re.split(wording("sources")["next_question"], question, flags=re.I)]
    inside = [p for p in parts if p and (_is_inside(p) or not has_cue("web", p))]
    outside = [p for p in parts if p and p not in inside]
    mixed = _is_inside(question) and bool(outside)
    asked = " ".join(inside) if mixed else question
    order = [Inquiry("policy", asked, has_cue("ours", question)), Inquiry("files", asked)]
    if has_cue("files", question):
        order.reverse()
    if mixed:
        order.append(Inquiry("web", " ".join(outside), needed=True))
    elif not _is_inside(question):
        order.append(Inquiry("web", question))
    return order


def _is_inside(text: str) -> bool:
    return has_cue("ours", text) or has_cue("files", text)
