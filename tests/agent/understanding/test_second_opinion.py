import asyncio

import pytest

from tripdesk_agent.understanding import second_opinion
from tripdesk_agent.understanding.learning.examples import Example
from tripdesk_agent.understanding.second_opinion import SecondOpinion
from tripdesk_shared.errors import Unavailable

EXAMPLES = [
    Example(text, intent, line, operators=True)
    for line, (text, intent) in enumerate([("a bed", "book_hotel"), ("a song", "out_of_scope")])
]
TORN = {"book_hotel": 0.45, "out_of_scope": 0.55}


class Encoder:
    """Knows that a bunk is a bed."""

    def __init__(self):
        self.outages, self.stalled, self.swapped, self.seen = 0, False, False, []

    async def __call__(self, texts):
        if self.stalled:
            await asyncio.Event().wait()
        if self.outages:
            self.outages -= 1
            raise Unavailable("The encoder is down.")
        self.seen += texts
        axes = [{"a bed": 0, "a bunk": 0, "a song": 1}.get(text, 2) for text in texts]
        return [[float(at == (axis + self.swapped) % 3) for at in range(3)] for axis in axes]


@pytest.fixture
def encoder():
    return Encoder()


@pytest.fixture
def opinion(encoder, tmp_path):
    return lambda: SecondOpinion(encoder, lambda: EXAMPLES, tmp_path / "one.vectors")


async def test_the_encoder_settles_a_close_call_once_it_is_back(encoder, opinion, monkeypatch):
    monkeypatch.setattr(second_opinion, "RETRY_SECONDS", 0)
    encoder.outages, second = 2, opinion()
    assert await second.revised("a bunk", TORN) is None
    await second.warm_up()
    assert (await second.revised("a bunk", TORN))["book_hotel"] > 0.9


@pytest.mark.parametrize("trouble", ["outages", "stalled", "swapped"])
async def test_a_failing_or_changed_encoder_has_no_say(encoder, opinion, monkeypatch, trouble):
    monkeypatch.setattr(second_opinion, "WAIT_SECONDS", 0.05)
    second = opinion()
    await second.warm_up()
    setattr(encoder, trouble, True)
    assert await second.revised("a bunk", TORN) is None


async def test_examples_are_encoded_again_only_for_another_encoder(encoder, opinion):
    await opinion().warm_up()
    await opinion().warm_up()
    assert encoder.seen.count("a bed") == 1
    encoder.swapped = True
    await opinion().warm_up()
    assert encoder.seen.count("a bed") == 2
