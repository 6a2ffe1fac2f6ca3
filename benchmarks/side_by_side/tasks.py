"""The same conversations through Tripdesk and through the baseline, graded by the bookings left."""

import statistics
import subprocess
import sys
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

import httpx

from tests.support.serving import free_port, wait_until


@contextmanager
def running_baseline(stack, postgres, model_environment):
    """It works on the stack's booking database, so both designs have the same data."""
    port = free_port()
    checkpoints = postgres.create_database(f"baseline_{uuid.uuid4().hex[:8]}")
    own = {"TRIPDESK_PORT": str(port), "BASELINE_DATABASE_URL": checkpoints}
    command = [sys.executable, "-m", "benchmarks.side_by_side.baseline"]
    with (
        subprocess.Popen(
            command, env=stack.env | model_environment | own, cwd=Path(__file__).parents[2]
        ) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300, trust_env=False) as http,
    ):

        def answers():
            assert process.poll() is None, "the baseline ended"
            with suppress(httpx.TransportError):
                return http.get("/docs")

        def say(user, text):
            body = {"text": text, "thread_id": user.thread_id, "passenger_id": user.passenger_id}
            return http.post("/chat", json=body).raise_for_status().json()

        try:
            wait_until(answers, seconds=180, what="the baseline")
            yield say
        finally:
            process.terminate()


def say_to_tripdesk(user, text):
    return user.say(text)


def converse(user, say, conversation):
    """The conversation's totals. The account is left with no bookings, for the next one."""
    user.thread_id, given = uuid.uuid4().hex, None
    if wishes := conversation.get("given"):
        given = user.book(
            user.json("GET", f"/api/offers/{conversation['kind']}s", **wishes)["items"][0]
        )
    totals = Counter(tasks=1)
    for turn in conversation["turns"]:
        began = time.perf_counter()
        usage = say(user, turn["say"])["usage"]
        totals.update(seconds=time.perf_counter() - began, turns=1)
        totals.update(calls=usage["model_calls"], tokens=usage["prompt_tokens"])
    held = user.json("GET", "/api/bookings", upcoming=True)["items"]
    if any("cancel" in turn for turn in conversation["turns"]):
        totals["finished"] = not held
    else:
        fresh = [b for b in held if not given or b["start"] != given["start"]]
        totals["finished"] = [b["kind"] for b in fresh] == [conversation["kind"]] and len(held) == 1
    for booking in held:
        quote = user.json(
            "POST", "/api/quotes", items=[{"action": "cancel", "booking_id": booking["id"]}]
        )
        user.json("POST", f"/api/quotes/{quote['id']}/commit")
    if not totals["finished"]:
        print(
            f"  not finished by {say.__name__}: {conversation['turns'][0]['say']}", file=sys.stderr
        )
    return totals


def by_group(users, say, groups):
    """Totals for each group and for `all`. Each user takes a share of the conversations at once."""
    work = [(name, conversation) for name, group in groups.items() for conversation in group]

    def share(number):
        return [(name, converse(users[number], say, c)) for name, c in work[number :: len(users)]]

    totals = {name: Counter() for name in (*groups, "all")}
    with ThreadPoolExecutor(len(users)) as pool:
        for name, each in (pair for pairs in pool.map(share, range(len(users))) for pair in pairs):
            totals[name].update(each)
            totals["all"].update(each)
    return totals


def cost_rows(ours, theirs):
    measures = [
        ("Model calls per finished task", "calls", "finished", "{:.2f}", 1 / 4),
        ("Prompt tokens per finished task", "tokens", "finished", "{:,.0f}", 1 / 5),
        ("Mean turn time", "seconds", "turns", "{:.2f} s", 1 / 4),
    ]
    for group in ("all", "plain", "open"):
        a, b = ours[group], theirs[group]
        yield (
            f"Tasks finished ({group})",
            f"{a['finished']} of {a['tasks']}",
            f"{b['finished']} of {b['tasks']}",
            None,
            None,
        )
        for name, total, per, form, target in measures:
            x, y = a[total] / max(a[per], 1), b[total] / max(b[per], 1)
            yield (
                f"{name} ({group})",
                form.format(x),
                form.format(y),
                x / y,
                target if group == "all" else None,
            )


def instant_rows(user, baseline_say, groups, rounds=3):
    """The designs take turns at each conversation, after a round to warm up."""
    means = {say_to_tripdesk: [], baseline_say: []}
    for _ in range(rounds + 1):
        totals = {say: Counter() for say in means}
        for conversation in chain(*groups.values()):
            for say in means:
                totals[say].update(converse(user, say, conversation))
        for say, results in means.items():
            results.append(1000 * totals[say]["seconds"] / totals[say]["turns"])
    ours, theirs = (statistics.median(results[1:]) for results in means.values())
    yield "Mean turn time, instant model", f"{ours:.0f} ms", f"{theirs:.0f} ms", ours / theirs, 1
