"""`python -m benchmarks.planner.orienteering`: the planner's solver against best known scores."""

import csv
import sys
from itertools import pairwise
from statistics import fmean

import numpy as np

from benchmarks.planner.data import folder
from tripdesk_planner.solver.orienteering import Effort, Tour, Visit, best_tours

# Distances are rounded down to a tenth, and a point of score outweighs any saving in distance.
TENTHS, POINT = 10, 1000


def score(text: str, seconds: float) -> int:
    rows = [list(map(float, line.split())) for line in text.splitlines()[2:] if line.strip()]
    points = np.array([row[1:3] for row in rows])
    travel = (np.linalg.norm(points[:, None] - points, axis=2) * TENTHS).astype(np.int64)
    visits = [
        Visit(
            n,
            int(row[3] * TENTHS),
            int(row[-2] * TENTHS),
            int(row[-1] * TENTHS),
            int(row[4]) * POINT,
        )
        for n, row in enumerate(rows)
    ]
    home, *places = visits
    effort = Effort(sys.maxsize, seconds)
    tour = Tour(0, 0, home.latest_start)
    [chosen] = best_tours(places, [tour], travel, travel, effort, distance_cost=1) or [[]]

    # The score counts only if the tour holds when it is walked again here.
    now = 0
    for before, visit in pairwise((home, *(places[index] for index in chosen), home)):
        now = max(
            now + before.duration + travel[before.location, visit.location], visit.earliest_start
        )
        assert now <= visit.latest_start
    return sum(places[index].prize for index in set(chosen)) // POINT


def main() -> None:
    import pyvrp  # noqa: F401  The second that each instance gets does not pay for this.

    instances, shares = folder("orienteering"), []
    with (instances / "best-known.csv").open() as file:
        for row in csv.DictReader(file):
            best = int(row["best_known_one_route"])
            found = score((instances / f"{row['instance']}.txt").read_text(), seconds=1)
            shares.append(found / best)
            print(f"{row['instance']:6} {found:4} of {best:4}")
    print(
        f"Mean {fmean(shares):.2%} of the best known over {len(shares)}; least {min(shares):.2%}."
    )


if __name__ == "__main__":
    main()
