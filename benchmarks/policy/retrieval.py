"""Each stage's ranking on the public sets, through the service, with one configuration."""

from collections import defaultdict
from statistics import mean

from benchmarks.policy.service import SETS, hits, rank_of, retrieval_set, running


def measure(service, name):
    passages, questions = retrieval_set(name)
    service.ingest_passages(name, passages)
    ranks, times = defaultdict(list), defaultdict(list)
    for question in questions:
        reply = service.search(question["question"], name, k=50, explain=True)
        stages = {stage["stage"]: stage for stage in reply["stages"]}
        ms = {name: stage["ms"] for name, stage in stages.items()}
        rows = {
            "BM25": (stages["bm25"], ms["bm25"]),
            "vectors": (stages["vectors"], ms["vectors"]),
            "fusion": (stages["fusion"], ms["bm25"] + ms["vectors"] + ms["fusion"]),
            "full": (reply, sum(ms.values())),
        }
        for label, (ranking, spent) in rows.items():
            ranks[label].append(rank_of([hit["document"] for hit in ranking["items"]], question))
            times[label].append(spent)
    for label, found in ranks.items():
        scores = f"{hits(found, 1):.1f} | {hits(found, 5):.1f} | {mean(1 / r for r in found):.3f}"
        print(f"| {name} | {label} | {scores} | {mean(times[label]):.1f} |", flush=True)


def main():
    print("| Set | Stage | hit@1 | hit@5 | MRR | ms |\n|---|---|---|---|---|---|")
    with running() as service:
        for name in SETS:
            measure(service, name)


if __name__ == "__main__":
    main()
