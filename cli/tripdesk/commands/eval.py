from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tripdesk.options import Url
from tripdesk.problem import Problem

if TYPE_CHECKING:
    from tripdesk.evaluation.report import Report


def evaluate(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, help="YAML files or folders. By default, the built-in set."),
    ] = None,
    repeats: Annotated[int, typer.Option("--repeats", "-k", min=1, help="Runs of each.")] = 1,
    only: Annotated[
        list[str] | None,
        typer.Option(help="A tag, `en`, `zh` or part of a name. Given twice, both must match."),
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=64, help="Conversations at a time.")] = 2,
    min_pass: Annotated[
        float, typer.Option(min=0, max=1, help="Exit with status 1 below this pass rate.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    url: Url = None,
) -> None:
    """Play conversations against a running desk, and grade the state that they leave."""
    from concurrent.futures import ThreadPoolExecutor

    from rich.progress import track

    from tripdesk.addresses import find_desk
    from tripdesk.evaluation.loading import load
    from tripdesk.evaluation.report import report
    from tripdesk.evaluation.running import run
    from tripdesk.terminal import console, say_json

    scenarios = [
        scenario
        for scenario in (load(paths) if paths else load())
        if all(scenario.answers_to(word) for word in only or [])
    ]
    if not scenarios:
        raise Problem("There is no conversation to play.")
    desk, errors = find_desk(url), console(stderr=True)
    with ThreadPoolExecutor(jobs) as pool:
        runs = pool.map(lambda scenario: run(desk, scenario), scenarios * repeats)
        total, quiet = len(scenarios) * repeats, not errors.is_terminal
        try:
            done = list(track(runs, "Playing", total, console=errors, disable=quiet))
        finally:
            pool.shutdown(cancel_futures=True)
    result = report(done)
    if as_json:
        say_json(result.model_dump(mode="json"))
    else:
        _show(result, repeats)
    if result.scores[-1].pass_rate < min_pass:
        raise typer.Exit(1)


def _show(result: "Report", repeats: int) -> None:
    from tripdesk.terminal import say, table

    for failure in {run.name: run for run in result.failures}.values():
        say(f"FAILED {failure.story}\n")
    table(
        (
            "",
            "Conversations",
            "Pass rate",
            f"Pass^{repeats}",
            "Model calls",
            "Prompt",
            "Completion",
        ),
        [
            (
                score.group,
                score.conversations,
                f"{score.pass_rate:.1%}",
                f"{score.pass_every_repeat:.1%}",
                *(f"{count / score.runs:,.1f}" for _, count in score.usage),
            )
            for score in result.scores
        ],
    )
    say("Calls, prompt tokens and completion tokens are means per run.", "dim")
