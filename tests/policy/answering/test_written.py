"""The language model here is a script, which also misbehaves."""

import json
import re

import pytest

from tests.policy.desk import Desk
from tests.support.policy import policy_service
from tests.support.scripted_model import Failure, scripted_model

QUESTION = "How much is the deposit for a rental car?"
QUOTED = "A deposit of CHF 500 is held on the driver's credit card at pick-up"
WHOLE = f"{QUOTED}, and released after the car is returned."
PARAPHRASE = "You leave CHF 500 as a deposit."


@pytest.fixture(scope="module")
def _scripted(tokens):
    replies, requests = [], []

    def play(request):
        requests.append(request)
        reply = replies.pop(0)
        return reply(request) if callable(reply) else reply

    with scripted_model(play) as model:
        options = {**model.settings, "llm_retries": 0, "llm_pause_seconds": 0}
        with (
            policy_service(tokens.keys_dir, **options, policy_cache_seconds=0) as writing,
            policy_service(tokens.keys_dir, **options, rerank="llm") as rating,
        ):
            yield Desk(writing, tokens), Desk(rating, tokens), replies, requests


@pytest.fixture
def script(_scripted):
    writing, rating, replies, requests = _scripted

    def load(*lines, rerank=False):
        replies[:], requests[:] = lines, []
        return rating if rerank else writing, requests

    yield load
    assert replies == []


@pytest.mark.parametrize(
    ("replies", "kind", "shown"),
    [
        ([f"{WHOLE} [1]"], "written", WHOLE),
        ([f"{PARAPHRASE} [1]", "SUPPORTED"], "written", PARAPHRASE),
        (["It is CHF 300. [1]", f"{PARAPHRASE} [1]", "Supported."], "written", PARAPHRASE),
        (["It is CHF 300. [1]", "It is CHF 200. [1]"], "quoted", QUOTED),
        (
            ["There is none. [1]", "UNSUPPORTED", "It is waived. [1]", "not supported"],
            "quoted",
            QUOTED,
        ),
        ([PARAPHRASE, Failure(500)], "quoted", QUOTED),
        ([Failure(500)], "quoted", QUOTED),
    ],
    ids=["verbatim", "checked", "retried", "invents", "unfaithful", "check fails", "down"],
)
def test_only_a_verified_draft_is_shown(script, replies, kind, shown):
    desk, requests = script(*replies)
    reply = desk.answer(QUESTION)
    assert (reply["kind"], len(requests)) == (kind, len(replies))
    assert reply["answer"].startswith(shown) and "[1]" not in reply["answer"]
    assert reply["usage"]["model_calls"] == sum(isinstance(r, str) for r in replies)
    assert "CHF 500" in reply["citations"][0]["quote"]


def test_the_retry_is_told_which_figure_was_wrong(script):
    desk, requests = script("It is CHF 300. [1]", f"{WHOLE} [1]")
    desk.answer(QUESTION)
    assert "CHF 300" in requests[1].last_user


def test_the_model_may_decline(script):
    desk, _ = script("UNANSWERED")
    assert not desk.answer(QUESTION)["answered"]


def test_no_call_is_made_for_a_quotation_or_for_a_question_far_from_the_documents(script):
    desk, requests = script()
    assert desk.answer(QUESTION, quote_only=True)["kind"] == "quoted"
    assert not desk.answer("Do students get a cruise discount?")["answered"]
    assert requests == []


def test_one_call_rates_every_candidate_and_is_then_remembered(script):
    def rate(request):
        passages = re.findall(r"(?s)<passage.*?</passage>", request.last_user)
        return json.dumps([10 if "Excursion" in text else 1 for text in passages])

    desk, requests = script(rate, rerank=True)
    for _ in range(2):
        assert "Excursion" in desk.search("cancellation fee")[0]["section"]
    assert len(requests) == 1


def test_ratings_that_make_no_sense_leave_the_fused_order_and_are_not_remembered(script):
    desk, _ = script("[1, 2]", "no idea", rerank=True)
    first, second = (desk.search("rebooking cost") for _ in range(2))
    assert first == second and len(first) == 5
