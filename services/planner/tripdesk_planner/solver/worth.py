"""What a visit is worth to this traveller, in minutes of travel that it would justify."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tripdesk_planner.brief import Brief, Taste
from tripdesk_planner.geo import km_between
from tripdesk_planner.places.site import Site, name_key
from tripdesk_planner.solver.timetable import Timetable

MUST_SEE_WORTH = 1000
MORE_OF_THE_SAME = 0.94
OUTDOORS_IN_RAIN = 0.25
TRAVEL_WEIGHT = 1.6
# The walking limit counts only the way between stops. This spares the feet inside them, too.
GENTLE_MINUTES_ON_FOOT = 315


def interests(taste: Taste, site: Site) -> bool:
    return site.category in taste.categories or any(
        keyword in name_key(name) for keyword in taste.keywords for name in site.names
    )


def appeal(taste: Taste, site: Site) -> float:
    # Steep, because one famous sight is worth a long ride and three minor ones are not.
    worth = (40 + 900 * site.fame**12) * min(2.2, 0.55 + site.minutes / 200)
    if interests(taste, site):
        worth = 2.5 * worth + 90
    elif site.category in ("amusement", "animals") and taste.children:
        worth *= 1.8
    elif site.category == "amusement":
        worth *= 0.4
    return worth * (0.12 if taste.gentle and site.strenuous else 1)


def stamina(taste: Taste, visits: Sequence[Site]) -> int:
    """The minutes on foot that a day with these visits has left."""
    return (GENTLE_MINUTES_ON_FOOT if taste.gentle else 24 * 60) - sum(s.minutes for s in visits)


class Worth:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._worth: dict[Site, float] = dict.fromkeys(brief.must_see, MUST_SEE_WORTH)
        seen = Counter(site.category for site in brief.must_see)
        appeals = {site: appeal(brief.taste, site) for site in brief.sights}
        for site in sorted(appeals, key=lambda site: -appeals[site]):
            sameness = min(seen[site.category], 12) / (2 if interests(brief.taste, site) else 1)
            self._worth[site] = appeals[site] * MORE_OF_THE_SAME**sameness
            seen[site.category] += 1

    def of(self, site: Site) -> float:
        return self._worth.get(site, 0)

    def on(self, day: int, site: Site) -> float:
        in_rain = self._brief.frames[day].wet and not site.indoor
        return self.of(site) * (OUTDOORS_IN_RAIN if in_rain else 1)

    def shortlist(self, timetable: Timetable, days: Sequence[int], taken: set[Site]) -> list[Site]:
        """The best sights that can be visited at all, and lesser ones beside them."""
        brief, home = self._brief, self._brief.frames[0].home
        size = 20 + sum(2 * brief.frames[day].max_stops for day in days)
        free = [site for site in brief.sights if site not in taken]

        def best(sites: list[Site], anchors: list[Site], per_km: float, count: int) -> list[Site]:
            def merit(site: Site) -> float:
                return self.of(site) - per_km * min(km_between(site, other) for other in anchors)

            in_order = visitable(timetable, days, sorted(sites, key=merit, reverse=True))
            return [site for site, _ in zip(in_order, range(count), strict=False)]

        stars = best(free, [home], 3, size // 2)
        anchors = [home, *taken, *stars][:30]
        lesser = sorted(set(free) - set(stars), key=lambda site: (-self.of(site), site.id))[:600]
        chosen = stars + best(lesser, anchors, 25, size // 2)
        if brief.budget is not None:
            chosen += best([site for site in free if not site.price], [home], 60, size // 3)
        return list(dict.fromkeys(chosen))


def visitable(timetable: Timetable, days: Sequence[int], sites: Sequence[Site]) -> Iterator[Site]:
    """Those that fit, alone, into one of the days and into the budget."""
    budget, booked = timetable.brief.budget, {day: timetable.booked(day) for day in days}
    for site in sites:
        if budget is None or timetable.ticket(site) <= budget:
            options = (timetable.with_added(day, booked[day], site) for day in days)
            if any(timed and (budget is None or timed.cost <= budget) for timed in options):
                yield site
