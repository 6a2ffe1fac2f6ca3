"""`python -m benchmarks.chaos`. It exits with 1 if a promise is broken, or the checker is blind."""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter

from benchmarks.chaos.arena import VICTIMS, open_arena
from benchmarks.chaos.checker import check_books

AT_ONCE = 25


def show(title, counts):
    print(f"\n| {title} | Count |\n|---|---|")
    for name, count in counts.items():
        print(f"| {name} | {count} |", flush=True)


def show_verdict(title, broken):
    show(title, {name: len(cases) for name, cases in broken.items()})
    for name, cases in broken.items():
        if cases:
            print(f"{name}, for example: {cases[:3]}", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=30, help="start no round after this long")
    parser.add_argument("--folder", help="keep the services' logs here")
    options = parser.parse_args()
    dice, started = random.Random(options.seed), time.monotonic()

    with (
        tempfile.TemporaryDirectory() as scratch,
        open_arena(options.folder or scratch, seed=options.seed, agents=3, bookings=2) as arena,
    ):
        while (left := options.conversations - len(arena.diaries)) > 0:
            if time.monotonic() - started > options.minutes * 60:
                break
            arena.play(min(left, AT_ONCE), victims := dice.sample(VICTIMS, dice.randint(1, 2)))
            print(f"{len(arena.diaries)} done; killed {' and '.join(victims)}", file=sys.stderr)
        broken, diaries = arena.check(), arena.diaries
        print(f"{len(diaries)} conversations in {time.monotonic() - started:.0f} s")
        show("Fault", {f"{n} killed": arena.kills[n] for n in VICTIMS} | arena.lost_replies())
        show("Ending", Counter(diary.ending for diary in diaries))
        show("Failed attempt", sum((diary.failures for diary in diaries), Counter()))
        show_verdict("Broken promise", broken)

        arena.take_out_the_guard()
        for _ in range(2):
            arena.play(AT_ONCE)
        unguarded = check_books(arena.books(), arena.diaries)
        show_verdict(f"{2 * AT_ONCE} more, without the idempotency guard", unguarded)
    return left > 0 or any(broken.values()) or not unguarded["Approvals carried out twice"]


if __name__ == "__main__":
    sys.exit(main())
