"""The tutorial database at full size: `python -m benchmarks.legacy_import [--postgres]`.

It imports a tenth of the size and then the whole, each into an empty desk through the gateway,
and reports the booking service's peak memory. A passenger then changes a flight by chat.
"""

import argparse
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from datetime import date, timedelta
from pathlib import Path

import psutil

from tests.booking.imports.tutorial import PASSENGER, generate
from tests.support.stack import Stack
from tests.support.stores import Postgres

FLIGHTS, TICKETS = 33_000, 300_000


@contextmanager
def watching_memory(pid):
    process, samples, done = psutil.Process(pid), [], threading.Event()

    def watch():
        while True:
            samples.append(process.memory_info().rss / 1e6)
            if done.wait(0.1):
                return

    threading.Thread(target=watch, daemon=True).start()
    yield samples
    done.set()


def load(stack, path):
    with path.open("rb") as file, watching_memory(stack.pid("booking")) as memory:
        started = time.perf_counter()
        upload = {"files": {"file": file}, "data": {"shift_to_today": True}, "timeout": 1800}
        reply = stack.admin().post("/api/inventory/legacy", **upload)
    assert reply.is_success, reply.text
    made = reply.json()["created"]
    print(
        f"{made['flights']:,} flights and {made['bookings']:,} ticket legs in "
        f"{time.perf_counter() - started:.0f} s; {memory[0]:.0f} MB, peak {max(memory):.0f} MB"
    )


def change_by_chat(stack):
    """Returns the day that was asked for, and the booking afterwards."""
    account = stack.register()
    stack.admin().json("PATCH", f"/api/users/{account.id}/", passenger_id=PASSENGER)
    traveller = stack.sign_in(account.username)
    [ticket] = traveller.bookings()
    day = date.fromisoformat(ticket["start"][:10]) + timedelta(days=2)
    reply = traveller.say(f"Please change my flight to {day}")
    if not reply["approval"]:
        traveller.say("the first one")
    traveller.say("yes")
    return str(day), traveller.bookings()[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    with ExitStack() as outer:
        postgres = outer.enter_context(Postgres()) if parser.parse_args().postgres else None
        folder = Path(outer.enter_context(tempfile.TemporaryDirectory()))
        for share, services in ((10, ("gateway", "booking")), (1, ("gateway", "agent", "booking"))):
            size = {"flights": FLIGHTS // share, "tickets": TICKETS // share}
            options = {"services": services, "postgres": postgres, "env": {"TRIPDESK_DEMO": False}}
            with Stack(folder / str(share), **options) as stack:
                load(stack, generate(stack.folder / "travel2.sqlite", **size))
                print(
                    "Ledger balanced:", stack.admin().json("GET", "/api/ledger/check")["balanced"]
                )
                if "agent" in services:
                    day, booking = change_by_chat(stack)
                    print("Changed by chat:", booking["start"].startswith(day))


if __name__ == "__main__":
    main()
