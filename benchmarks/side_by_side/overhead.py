"""What the platform itself costs: long threads, many conversations, memory and start-up."""

import asyncio
import os
import socket
import statistics
import subprocess
import sys
import time
import uuid
from contextlib import closing

import aiohttp
import psutil
import psycopg

from tests.support.serving import free_port, wait_until
from tests.support.stack import DEMO_PASSWORD, User

CONVERSATIONS = 300
MEMORY_MB = {"gateway": 150, "booking": 150, "agent": 400, "policy": 2000}
CYCLE = ["Hotels in Paris", "the second one", "no", "thanks", "Hotels in Rome"]


def wait_for_quiet(stack):
    """A new desk embeds its examples in the background, once. That is not a turn's cost."""
    policy = psutil.Process(stack.pid("policy"))
    wait_until(lambda: policy.cpu_percent(interval=2) < 5, seconds=600, what="a quiet desk")


def long_thread_rows(stack):
    """Turns 5 and 200 say the same, and are timed in turn across several pairs of threads."""
    user, seconds, stored = stack.register(), {5: [], 200: []}, {5: [], 200: []}
    with psycopg.connect(stack.database_url("agent"), autocommit=True) as database:

        def weigh(thread):
            return database.execute(
                "SELECT (SELECT sum(octet_length(checkpoint::text)) FROM checkpoints"
                "    WHERE thread_id = key)"
                " + (SELECT octet_length(message || reply || trace) FROM turns"
                "    WHERE thread = key AND number = turns) + octet_length(summary)"
                " FROM threads WHERE id = %s",
                [thread],
            ).fetchone()[0]

        for _ in range(5):
            threads = {number: uuid.uuid4().hex for number in seconds}
            for number, thread in reversed(threads.items()):
                for turn in range(number - 1):
                    user.say(CYCLE[turn % len(CYCLE)], thread)
            for number, thread in threads.items():
                began = time.perf_counter()
                user.say(CYCLE[-1], thread)
                seconds[number].append(1000 * (time.perf_counter() - began))
                stored[number].append(weigh(thread))
    for name, unit, samples in (("time", "ms", seconds), ("bytes stored", "B", stored)):
        early, late = (statistics.median(samples[number]) for number in (5, 200))
        yield (
            f"Turn 200 against turn 5: {name}",
            f"{late:,.0f} {unit}",
            f"{early:,.0f} {unit}",
            late / early,
            1.2,
        )


async def _crowd(stack, users, conversations):
    seconds, errors = [], []

    async def talk(http, number):
        user, thread = users[number % len(users)], {"configurable": {"thread_id": uuid.uuid4().hex}}
        # Declined, so that no round sells out what the next one searches for.
        said = [turn["say"] for turn in conversations[number % len(conversations)]["turns"][:-1]]
        for text in [
            *said,
            "y" if number % 10 == 0 else "n",
            *["退票要收手续费吗"] * (number % 5 == 0),
        ]:
            began = time.perf_counter()
            body, headers = (
                {"user_input": text, "config": thread},
                {"Authorization": f"Bearer {user.token}"},
            )
            async with http.post(f"{stack.url}/api/graph/", json=body, headers=headers) as response:
                reply = await response.json()
            seconds.append(time.perf_counter() - began)
            if response.status != 200 or any(
                w in reply["assistant"] for w in ("unavailable", "不可用")
            ):
                errors.append(reply)

    began = time.perf_counter()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        await asyncio.gather(*(talk(http, number) for number in range(CONVERSATIONS)))
    return (
        len(seconds) / (time.perf_counter() - began),
        statistics.quantiles(seconds, n=20)[-1],
        errors,
    )


def _megabytes(stack, name):
    process = psutil.Process(stack.pid(name))
    return sum(p.memory_info().rss for p in (process, *process.children(recursive=True))) / 1e6


def load_rows(stack, groups, label, rounds):
    users = [stack.register() for _ in range(30)]
    wait_for_quiet(stack)
    bookings = [conversation for conversation in groups["plain"] if "given" not in conversation]
    memory, errors = [], []
    for _ in range(rounds):
        rate, p95, failed = asyncio.run(_crowd(stack, users, bookings))
        errors += failed
        memory.append({name: _megabytes(stack, name) for name in MEMORY_MB})
    figures = f"{rate:.0f} turns/s, p95 {p95:.1f} s, {len(errors)} errors"
    yield f"{CONVERSATIONS} conversations at once, {label}", figures, "", None, None
    if rounds > 2:
        for name, limit in MEMORY_MB.items():
            before, after = (each[name] for each in memory[-2:])
            grown = f"{after:.0f} MB ({after - before:+.0f} in the last round)"
            yield f"Memory of {name}", grown, f"{limit} MB", after / limit, 1


def _first_booking_turn(port):
    """As an impatient client would: it signs in once the port opens, and asks until offers come."""

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def offered():
        time.sleep(0.1)
        reply = demo.post("/api/graph/", json={"user_input": "Flights from Zurich to London"})
        return reply.json().get("options")

    wait_until(listening, seconds=600, what="the gateway")
    with closing(User(f"http://127.0.0.1:{port}", "demo", DEMO_PASSWORD)) as demo:
        wait_until(offered, seconds=600, what="a booking turn")


def start_rows(folder):
    environment = {n: v for n, v in os.environ.items() if not n.startswith(("TRIPDESK_", "LLM_"))}
    environment["TRIPDESK_DEMO_PASSWORD"] = DEMO_PASSWORD
    tripdesk, booked, announced = [sys.executable, "-m", "tripdesk"], [], []
    for _ in range(6):
        port, began = free_port(), time.perf_counter()
        command = [*tripdesk, "up", "--port", str(port), "--data-dir", "data"]
        with subprocess.Popen(
            command, env=environment, cwd=folder, stdout=subprocess.PIPE, text=True
        ) as up:
            try:
                _first_booking_turn(port)
                booked.append(time.perf_counter() - began)
                assert any("http://" in line for line in up.stdout), "tripdesk up ended"
                announced.append(time.perf_counter() - began)
            finally:
                up.terminate()
                up.communicate()
    warm, whole = (statistics.median(times[1:]) for times in (booked, announced))
    yield "Warm `tripdesk up` to a booking turn", f"{warm:.1f} s", "10 s", warm / 10, 1
    yield "The same start, until all five services are ready", f"{whole:.1f} s", "", None, None
    traced = [sys.executable, "-X", "importtime", "-m", "tripdesk", "--help"]
    imported = subprocess.run(traced, capture_output=True, text=True, check=True).stderr
    services = [name for name in (*MEMORY_MB, "planner") if f"tripdesk_{name}" in imported]
    yield "Services that `tripdesk --help` loads", ", ".join(services) or "none", "", None, None
