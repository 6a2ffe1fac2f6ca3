"""Where to stay, when the traveller has not said."""

from collections.abc import Sequence
from dataclasses import replace

from tripdesk_planner.brief import Brief
from tripdesk_planner.places.site import Site
from tripdesk_planner.solver.worth import Worth
from tripdesk_planner.travel import Travel

COMPARED = 4


def compare_areas(brief: Brief, areas: Sequence[Site]) -> list[tuple[Site, int]]:
    """The best few, each with the mean minutes to the sights that the trip is likely to hold."""
    worth, travel = Worth(brief), Travel(replace(brief, budget=None), {})
    likely = sorted((*brief.must_see, *brief.sights), key=lambda site: -worth.of(site))
    likely = likely[: max(len(brief.must_see), 4 * len(brief.frames))]

    def mean_minutes(area: Site) -> float:
        total = sum(worth.of(site) * travel.hop(area, site).minutes for site in likely)
        return total / (sum(map(worth.of, likely)) or 1)

    return [(area, round(mean_minutes(area))) for area in sorted(areas, key=mean_minutes)][
        :COMPARED
    ]
