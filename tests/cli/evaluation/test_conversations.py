"""The built-in conversations, through the real services with no language model."""

import json
import subprocess
import sys

import pytest

from tripdesk.evaluation.loading import load
from tripdesk.evaluation.running import run

SCENARIOS = load()
REPAIRS = {
    *("correction", "side-question", "switch", "drop", "queue", "clarify", "explain", "repeat"),
    *("small-talk", "out-of-scope", "person", "negation", "hypothetical", "at-the-card"),
}
OWN = """
- name: books
  turns: ["hotel in Basel from {140} to {141}", the first one, yes]
  final: {booked: [{kind: hotel, city: Basel, start: 140}]}
- name: wrongly-expects-no-write
  given: {stay: {kind: hotel, city: Basel, start: 142}}
  turns: [cancel my hotel, yes]
"""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_language_has_sixty_conversations_with_every_task_and_repair(language):
    own = [scenario for scenario in SCENARIOS if scenario.language == language]
    assert len(own) == len(SCENARIOS) / 2 >= 60
    assert {tag for scenario in own for tag in scenario.tags} >= REPAIRS
    assert sum("task" in scenario.tags for scenario in own) == 12


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_a_conversation_ends_as_it_should(stack, scenario):
    result = run(stack.url, scenario)
    assert not result.faults, result.story
    assert result.usage.model_calls == 0


def test_the_command_reports_writes_apart_and_leaves_no_account(stack, tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    command = [sys.executable, "-m", "tripdesk", "eval", str(tmp_path), "--url", stack.url]
    done = subprocess.run([*command, "-k", "2", "--json"], capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    report = json.loads(done.stdout)
    rates = {score["group"]: (score["runs"], score["pass_rate"]) for score in report["scores"]}
    assert rates == {"write": (2, 1), "no write": (2, 0), "English": (4, 0.5), "all": (4, 0.5)}
    assert report["failures"][0]["faults"] == ["final: stay is cancelled, not confirmed"]
    accounts = stack.admin().json("GET", "/api/users/getUsers/")
    assert not any(account["username"].startswith("eval-") for account in accounts)

    done = subprocess.run([*command, "--only", "books"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "100.0%" in done.stdout
