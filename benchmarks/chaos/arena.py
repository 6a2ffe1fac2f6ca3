"""The desk under test, and the rounds of conversations and kills that it goes through."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import psycopg

from benchmarks.chaos.checker import Books, check_books, check_threads
from benchmarks.chaos.faulty_booking import DELAYED, DROPPED
from benchmarks.chaos.traveller import Traveller
from tests.support.stack import Stack
from tests.support.stores import Postgres, Redis

VICTIMS = ("agent", "booking", "postgres", "redis")
SCARCE = "UPDATE units SET capacity = least(capacity, 3); UPDATE desk SET revision = 'scarce'"


@contextmanager
def open_arena(folder, *, seed, agents, bookings):
    """Without policy-rag, which no booking needs."""
    with Postgres(durable=True) as postgres, Redis() as redis:
        stack = Stack(
            folder,
            services=("gateway", "agent", "booking"),
            postgres=postgres,
            redis=redis,
            replicas={"agent": agents, "booking": bookings},
            env={"TRIPDESK_LEASE_SECONDS": 3, "PYTHONPATH": Path(__file__).parents[2]},
        )
        arena = Arena(stack, {"postgres": postgres, "redis": redis}, seed)
        for name in arena.replicas("booking"):
            stack.children[name].module = "benchmarks.chaos.faulty_booking"
        with stack:
            with psycopg.connect(stack.database_url("booking")) as connection:
                connection.execute(SCARCE)
            yield arena


class Arena:
    def __init__(self, stack, stores, seed):
        self.stack, self.diaries, self.kills = stack, [], Counter()
        self._stores, self._seed, self._dice = stores, seed, random.Random(seed)
        self._users = []

    def replicas(self, service):
        return [name for name, child in self.stack.children.items() if child.service == service]

    def play(self, conversations, victims=()):
        """All at once. Each victim is killed after some reply, while other turns are under way."""
        while len(self._users) < conversations:
            self._users.append(self.stack.register())
        replies, finished = Counter(), threading.Event()
        travellers = [
            Traveller(user, self._seed, len(self.diaries) + number, lambda: replies.update("n"))
            for number, user in enumerate(self._users[:conversations])
        ]

        def strike(victim, dice):
            moment = dice.randint(conversations, conversations * 5 // 2)
            while replies["n"] < moment and not finished.wait(0.005):
                pass
            self._kill_and_revive(victim, dice)

        with ThreadPoolExecutor(conversations + len(victims)) as pool:
            strikes = [pool.submit(strike, v, random.Random(self._dice.random())) for v in victims]
            try:
                self.diaries += pool.map(Traveller.converse, travellers)
            finally:
                finished.set()
        for done in strikes:
            done.result()
        self.kills.update(victims)

    def _kill_and_revive(self, victim, dice):
        if store := self._stores.get(victim):
            store.stop()
            time.sleep(dice.uniform(0.2, 1.5))
            store.start()
        else:
            name = dice.choice(self.replicas(victim))
            self.stack.kill(name)
            # A service that starts without its database ends, and its supervisor tries again.
            while not self._stores["postgres"].answers():
                time.sleep(0.1)
            self._revive(name)

    def _revive(self, name, attempts=3):
        try:
            self.stack.start(name)
        except AssertionError:
            if attempts == 1:
                raise
            self._revive(name, attempts - 1)

    def take_out_the_guard(self):
        for name in self.replicas("booking"):
            self.stack.children[name].environment["CHAOS_UNGUARDED"] = "1"
            self.stack.restart(name)

    def lost_replies(self):
        logs = "".join(self.stack.children[n].log.read_text() for n in self.replicas("booking"))
        return {fate: logs.count(fate) for fate in (DROPPED, DELAYED)}

    def books(self):
        time.sleep(2)  # For the last late commit.
        return Books(self.stack.database_url("booking"))

    def check(self):
        self.stack.wait_ready()
        threads = check_threads(self.diaries)
        return check_books(self.books(), self.diaries) | threads
