"""What an import did, assumed and refused."""

from collections import Counter
from typing import Literal

from tripdesk_shared.contracts.imports import CellError, ImportReport, TableKind
from tripdesk_shared.errors import Invalid
from tripdesk_shared.tables import BadTable

MOST_ERRORS, MOST_ASSUMPTIONS, ERRORS_IN_DETAIL = 200, 300, 3
Outcome = Literal["created", "updated", "unchanged"]


class Report:
    def __init__(self) -> None:
        self.rows = 0
        self.error_count = 0
        self._errors: list[CellError] = []
        self._counts: dict[Outcome, Counter[str]] = {
            "created": Counter(),
            "updated": Counter(),
            "unchanged": Counter(),
        }
        self._assumptions: Counter[str] = Counter()

    def count(self, outcome: Outcome, things: str, number: int = 1) -> None:
        self._counts[outcome][things] += number

    def compare(self, things: str, old: object, new: object) -> None:
        self.count("created" if old is None else "unchanged" if old == new else "updated", things)

    def assume(self, sentence: str, times: int = 1) -> None:
        """Repeats are counted, and the count takes the place of `{n}`."""
        if times:
            self._assumptions[sentence] += times

    def refuse(self, error: BadTable) -> None:
        self.error_count += 1
        if len(self._errors) < MOST_ERRORS:
            self._errors.append(CellError.model_validate({**error.facts, "message": error.detail}))

    def raise_errors(self) -> None:
        if errors := sorted(self._errors, key=lambda error: error.line):
            first = " ".join(error.message for error in errors[:ERRORS_IN_DETAIL])
            more = self.error_count - ERRORS_IN_DETAIL
            raise Invalid(
                f"Nothing was imported. {first}" + (f" And {more:,} more." if more > 0 else ""),
                code="import_refused",
                facts={"count": self.error_count, "errors": [e.model_dump() for e in errors]},
            )

    def finished(self, kind: TableKind | Literal["legacy"], *, dry_run: bool) -> ImportReport:
        said = [text.replace("{n}", f"{n:,}") for text, n in self._assumptions.items()]
        counts = {outcome: dict(+counts) for outcome, counts in self._counts.items()}
        return ImportReport(
            kind=kind,
            dry_run=dry_run,
            rows=self.rows,
            created=counts["created"],
            updated=counts["updated"],
            unchanged=counts["unchanged"],
            assumptions=said[:MOST_ASSUMPTIONS],
        )
