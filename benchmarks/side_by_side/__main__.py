"""Prints the table in docs/figures.md. With `LLM_*` set, `costs` measures that model."""

import argparse
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.side_by_side import overhead, tasks
from benchmarks.side_by_side.script import LATENCY, LATENCY_IN_WORDS, Script, conversations
from tests.support.scripted_model import Latency, scripted_model
from tests.support.stack import Stack
from tests.support.stores import Postgres, Redis

SERVICES = ("gateway", "agent", "booking", "policy")
SECTIONS = ("costs", "instant", "threads", "load", "start", "search")
AS_SHIPPED = {"TRIPDESK_SECOND_OPINION": "true"}


def show(rows):
    for name, ours, other, ratio, target in rows:
        verdict = f"≤ {target:.2f}: {'met' if ratio <= target else 'MISSED'}" if target else ""
        shown = "" if ratio is None else f"{ratio:.2f}"
        print(f"| {name} | {ours} | {other} | {shown} | {verdict} |", flush=True)


def compare(sections, folder, stores, groups, ours, theirs):
    real = {name: value for name, value in os.environ.items() if name.startswith("LLM_")}
    env = AS_SHIPPED | (real or ours.environment)
    with (
        Stack(folder / "compare", services=SERVICES, **stores, env=env) as stack,
        tasks.running_baseline(stack, stores["postgres"], real or theirs.environment) as baseline,
    ):
        overhead.wait_for_quiet(stack)
        if "costs" in sections:
            ours.latency = theirs.latency = LATENCY
            users = [stack.register() for _ in range(5)]
            totals = [
                tasks.by_group(users, say, groups) for say in (tasks.say_to_tripdesk, baseline)
            ]
            show(tasks.cost_rows(*totals))
        ours.latency = theirs.latency = Latency()
        if "instant" in sections and not real:
            show(tasks.instant_rows(stack.register(), baseline, groups))
        if "threads" in sections and not real:
            show(overhead.long_thread_rows(stack))


def load(folder, stores, groups, model):
    """Every turn but the approval goes to the model, which takes a second."""
    model.latency = Latency(base=1)
    environment = AS_SHIPPED | model.environment | {"TRIPDESK_LOCAL_FIRST": "false"}
    for agents, label, rounds in ((1, "one agent", 3), (2, "two agents", 2)):
        options = {"services": SERVICES, "env": environment, "replicas": {"agent": agents}}
        with Stack(folder / f"load-{agents}", **stores, **options) as stack:
            show(overhead.load_rows(stack, groups, label, rounds))
        model.requests.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"some of {', '.join(SECTIONS)}; default: all")
    sections = set(parser.parse_args().sections or SECTIONS)
    if unknown := sections - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)}")
    groups = conversations()
    script = Script(groups)
    print(f"Model: {os.environ.get('LLM_MODEL') or f'SIMULATED, at {LATENCY_IN_WORDS}'}.\n")
    print("| Measure | Tripdesk | Against | Ratio | Target |\n|---|---|---|---|---|")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stores = {
            "postgres": stack.enter_context(Postgres(durable=True)),
            "redis": stack.enter_context(Redis()),
        }
        ours = stack.enter_context(scripted_model(script.play_tripdesk))
        theirs = stack.enter_context(scripted_model(script.play_baseline))
        if sections & {"costs", "instant", "threads"}:
            compare(sections, folder, stores, groups, ours, theirs)
        if "load" in sections:
            load(folder, stores, groups, ours)
        if "start" in sections:
            show(overhead.start_rows(folder))
    if "search" in sections:
        for module in ("policy_speed", "offer_search"):
            print(flush=True)
            subprocess.run([sys.executable, "-m", f"benchmarks.{module}"], check=True)


if __name__ == "__main__":
    main()
