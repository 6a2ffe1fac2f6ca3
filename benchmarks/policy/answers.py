"""Answers with no language model on two documents, and what the graph leg adds."""

import re
from pathlib import Path

import yaml

from benchmarks.policy.service import public, running

QUESTIONS = Path(__file__).with_name("handbook_questions.yaml")


def grade(service, name, questions, collection="default"):
    right = {True: [], False: []}
    for question, fact in questions:
        reply = service.answer(question, collection)
        good = (
            reply["answered"] and re.search(fact, reply["answer"], re.DOTALL)
            if fact
            else not reply["answered"]
        )
        right[fact is not None].append(bool(good))
        if not good:
            print(f"  missed: {question} -> {reply['answer'][:80]!r}")
    answered, declined = (
        f"{sum(some)} of {len(some)} ({100 * sum(some) / len(some):.1f}%)"
        for some in right.values()
    )
    print(f"{name}: right fact {answered}; declined {declined}", flush=True)


def graph_gain(service, questions):
    rankings = []
    for question, *sections in questions:
        *_, before, after = service.search(question, explain=True)["stages"]
        rankings.append((sections, before["items"], after["items"]))
    for k in (3, 5):
        without = sum(_holds(before[:k], sections) for sections, before, _ in rankings)
        linked = sum(_holds(after[:k], sections) for sections, _, after in rankings)
        print(f"both in the top {k}, of {len(rankings)}: {without} without links, {linked} with")


def _holds(hits, sections):
    return set(sections) <= {hit["section"].split(" > ")[-1].split()[0] for hit in hits}


def main():
    questions = yaml.safe_load(QUESTIONS.read_text(encoding="utf-8"))
    with running() as service:
        for name in ("tuning", "held_out"):
            grade(service, name, questions[name])
        graph_gain(service, questions["two_passages"])
        policy = public("documents") / "en_airline_policy.md"
        service.ingest("airline", [(policy.name, policy.read_bytes())])
        grade(service, "airline_policy", questions["airline_policy"], "airline")


if __name__ == "__main__":
    main()
