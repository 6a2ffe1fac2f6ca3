"""Sums runs up, with conversations that write apart from those that must not."""

from collections.abc import Callable, Sequence

from pydantic import BaseModel

from tripdesk.evaluation.running import Run
from tripdesk_shared.contracts.conversation import Usage

_GROUPS: dict[str, Callable[[Run], bool]] = {
    "write": lambda run: run.writes,
    "no write": lambda run: not run.writes,
    "English": lambda run: run.language == "en",
    "Chinese": lambda run: run.language == "zh",
    "all": lambda _: True,
}


class Score(BaseModel):
    group: str
    conversations: int
    runs: int
    pass_rate: float
    pass_every_repeat: float
    """The share of conversations that never failed: pass^k."""
    usage: Usage


class Report(BaseModel):
    scores: list[Score]
    failures: list[Run]


def report(runs: Sequence[Run]) -> Report:
    scores = []
    for group, belongs in _GROUPS.items():
        if members := [run for run in runs if belongs(run)]:
            names = {run.name for run in members}
            failed = [run.name for run in members if run.faults]
            score = Score(
                group=group,
                conversations=len(names),
                runs=len(members),
                pass_rate=1 - len(failed) / len(members),
                pass_every_repeat=1 - len(set(failed)) / len(names),
                usage=sum((run.usage for run in members), Usage()),
            )
            scores.append(score)
    return Report(scores=scores, failures=[run for run in runs if run.faults])
