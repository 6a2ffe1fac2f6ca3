"""Getting from one place to the next: a provider's route if there is one, else an estimate."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from tripdesk_planner.brief import Brief
from tripdesk_planner.geo import Located, Point, km_between
from tripdesk_planner.words import data_file
from tripdesk_shared.contracts.planner import Mode

DETOUR = 1.3
WALK_KMH = 4.5
TO_AND_FROM_STATIONS_M = 400
SEATS = 4
# Minutes before moving, the first kilometres, and the speed over those and beyond them.
_RIDES: dict[Mode, tuple[int, int, int, int]] = {
    "transit": (12, 15, 24, 50),
    "taxi": (5, 10, 26, 58),
    "drive": (10, 10, 26, 58),
}


@dataclass(frozen=True, slots=True)
class Hop:
    mode: Mode
    minutes: int
    metres: int
    walk_m: int
    cost: Decimal | None = None
    """For the party."""
    source: Literal["estimate", "amap", "osrm"] = "estimate"
    path: tuple[Point, ...] = ()


HopKey = tuple[Point, Point, Mode]


def hop_key(origin: Located, destination: Located, mode: Mode) -> HopKey:
    return (origin.lat, origin.lon), (destination.lat, destination.lon), mode


def payers(mode: Mode, people: int) -> int:
    return people if mode == "transit" else math.ceil(people / SEATS)


def boarding_minutes(mode: Mode) -> int:
    """Hailing or parking, which a provider's driving time leaves out."""
    return _RIDES[mode][0] if mode in ("taxi", "drive") else 0


def ride_minutes(mode: Mode, km: float) -> int:
    wait, in_town, town_kmh, open_kmh = _RIDES[mode]
    return wait + math.ceil(60 * (min(km, in_town) / town_kmh + max(0, km - in_town) / open_kmh))


class Travel:
    def __init__(self, brief: Brief, measured: Mapping[HopKey, Hop]) -> None:
        self._mode, self._people, self._measured = brief.mode, brief.people, measured
        self._fares = data_file("fares").get(brief.city.currency)
        self._hops: dict[HopKey, Hop] = {}
        self.usual_fare = self._fare(brief.mode, 5) or Decimal(0)
        spare = None
        if brief.budget is not None:
            spare = brief.budget - sum(site.price or 0 for site in brief.must_see) * brief.people
        self.thrifty = spare is not None and spare < 4 * self.usual_fare * len(brief.frames)
        """Whether the budget is too small to ride everywhere."""
        self.ample = spare is None or spare >= 8 * self.usual_fare * len(brief.frames)
        """Whether it pays for rides everywhere, with as much again left for tickets."""
        self._walk_up_to = 2500 if self.thrifty else 1200 if brief.mode == "transit" else 800
        if brief.max_walk_m is not None:
            self._walk_up_to = min(self._walk_up_to, brief.max_walk_m // (2 if self.thrifty else 4))
        if brief.mode == "transit":
            self._walk_up_to = max(self._walk_up_to, TO_AND_FROM_STATIONS_M)

    def hop(self, origin: Located, destination: Located) -> Hop:
        key = hop_key(origin, destination, self._mode)
        if (hop := self._hops.get(key)) is None:
            hop = self._estimate(km_between(origin, destination) * DETOUR)
            if known := self._measured.get(hop_key(origin, destination, hop.mode)):
                cost = self._fare(known.mode, known.metres / 1000)
                hop = known if known.cost is not None else replace(known, cost=cost)
            self._hops[key] = hop
        return hop

    def _estimate(self, km: float) -> Hop:
        metres = math.ceil(km * 100) * 10
        if self._mode == "walk" or metres <= self._walk_up_to:
            return Hop("walk", math.ceil(60 * km / WALK_KMH), metres, metres, Decimal(0))
        walk = TO_AND_FROM_STATIONS_M if self._mode == "transit" else 0
        return Hop(
            self._mode, ride_minutes(self._mode, km), metres, walk, self._fare(self._mode, km)
        )

    def _fare(self, mode: Mode, km: float) -> Decimal | None:
        if mode == "walk":
            return Decimal(0)
        if self._fares is None:
            return None
        start, per_km = self._fares[mode]
        return Decimal(math.ceil(start + per_km * km) * payers(mode, self._people))
