"""A passage as the index holds it."""

from dataclasses import dataclass

from tripdesk_policy.language import Span
from tripdesk_policy.reading.splitting import heading_of
from tripdesk_shared.contracts.common import Language
from tripdesk_shared.contracts.policy import Hit


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    id: str
    document_id: str
    document: str
    section: str
    page: int | None
    text: str
    terms: str
    chunks: list[Span]
    language: Language
    links: list[tuple[str, str]]

    def hit(self, score: float) -> Hit:
        return Hit(
            id=self.id,
            document=self.document,
            section=self.section,
            page=self.page,
            text=self.text,
            score=round(min(max(score, 0), 1), 4),
        )


def in_context(section: str, text: str) -> str:
    """Part of a passage as the models and BM25 see it, under its headings."""
    heading = heading_of(section)
    first_line = text.partition("\n")[0]
    return f"{heading.removesuffix(first_line)}\n{text}".strip()
