"""The one call to PyVRP: which visits to make, on which tour and in what order."""

import time
import warnings
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

UNLIMITED = 10**9

Matrix = NDArray[np.int64]


@dataclass(frozen=True)
class Visit:
    """Of the visits to one location, at most one is made; exactly one if they are required."""

    location: int
    duration: int
    earliest_start: int
    latest_start: int
    prize: int
    loads: tuple[int, ...] = ()
    required: bool = False


@dataclass(frozen=True)
class Tour:
    """Tours start from the first locations of the matrices, and come back there."""

    home: int
    start: int
    end: int
    capacity: tuple[int, ...] = ()
    max_distance: int = UNLIMITED


@dataclass(frozen=True)
class Effort:
    """The search ends at whichever comes first. Ended by iterations, it is repeatable."""

    iterations: int
    seconds: float


def best_tours(
    visits: Sequence[Visit],
    tours: Sequence[Tour],
    durations: Matrix,
    distances: Matrix,
    effort: Effort,
    *,
    duration_cost: int = 0,
    distance_cost: int = 0,
    start_from: Sequence[Sequence[int]] = (),
) -> list[list[int]] | None:
    """Indices into `visits` for each tour, or None if no feasible choice was found."""
    import pyvrp
    from pyvrp.exceptions import PenaltyBoundWarning
    from pyvrp.search import NeighbourhoodParams, PerturbationParams

    deadline, steps = time.perf_counter() + effort.seconds, iter(range(effort.iterations))
    by_location = defaultdict(list)
    for index, visit in enumerate(visits):
        by_location[visit.location].append(index)
    rivals = [indices for indices in by_location.values() if len(indices) > 1]
    group_of = {index: group for group, indices in enumerate(rivals) for index in indices}
    data = pyvrp.ProblemData(
        [pyvrp.Location(0, 0) for _ in durations],
        [
            pyvrp.Client(
                visit.location,
                delivery=list(visit.loads),
                service_duration=visit.duration,
                tw_early=visit.earliest_start,
                tw_late=visit.latest_start,
                # PyVRP charges for a tour's whole duration. Only travel and waiting should cost.
                prize=visit.prize + duration_cost * visit.duration,
                required=visit.required and index not in group_of,
                group=group_of.get(index),
            )
            for index, visit in enumerate(visits)
        ],
        [pyvrp.Depot(home) for home in range(max(tour.home for tour in tours) + 1)],
        [
            pyvrp.VehicleType(
                capacity=list(tour.capacity),
                start_depot=tour.home,
                end_depot=tour.home,
                tw_early=tour.start,
                tw_late=tour.end,
                max_distance=tour.max_distance,
                unit_distance_cost=distance_cost,
                unit_duration_cost=duration_cost,
                name=str(number),
            )
            for number, tour in enumerate(tours)
        ],
        [distances],  # type: ignore[list-item]
        [durations],  # type: ignore[list-item]
        [pyvrp.ClientGroup(indices, visits[indices[0]].required) for indices in rivals],
    )
    # PyVRP's defaults suit runs of minutes. Penalties start near what a unit of time earns and
    # adapt quickly, so that a short search can pass through slightly infeasible tours.
    worth = sum(v.prize for v in visits) / sum(v.duration or 1 for v in visits) + duration_cost + 1
    params = pyvrp.SolveParams(
        ils=pyvrp.IteratedLocalSearchParams(num_iters_no_improvement=1000, history_length=100),
        penalty=pyvrp.PenaltyParams(
            solutions_between_updates=20,
            penalty_decrease=0.8,
            target_feasible=0.5,
            min_penalty=worth / 100,
            max_penalty=worth * 100,
        ),
        neighbourhood=NeighbourhoodParams(num_neighbours=30),
        perturbation=PerturbationParams(1, 10),
    )
    routes = [pyvrp.Route(data, list(tour), n) for n, tour in enumerate(start_from) if tour]
    with warnings.catch_warnings(action="ignore", category=PenaltyBoundWarning):
        best = pyvrp.solve(
            data,
            lambda best_cost: next(steps, None) is None or time.perf_counter() > deadline,
            collect_stats=False,
            params=params,
            initial_solution=pyvrp.Solution(data, routes) if routes else None,
        ).best
    if not best.is_feasible():
        return None
    found = {r.vehicle_type(): [step.idx for step in r if step.is_client()] for r in best.routes()}
    return [found.get(number, []) for number in range(len(tours))]
