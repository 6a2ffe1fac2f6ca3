"""What is asked of one plan, with every name resolved and every default filled in."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from tripdesk_planner.places.site import City, Site
from tripdesk_shared.contracts.planner import Category, Mode


@dataclass(frozen=True)
class Engagement:
    """Time taken by booked excursions, from leaving the hotel to being back there."""

    site: Site
    start: int
    end: int


@dataclass(frozen=True)
class Frame:
    """A day's free time, in minutes from local midnight."""

    date: dt.date
    start: int
    end: int
    home: Site
    max_stops: int
    engagements: tuple[Engagement, ...] = ()
    wet: bool = False
    hungry: bool = False
    """The morning went on a booking, so a start after noon does not mean that lunch was had."""


@dataclass(frozen=True)
class Taste:
    """What makes one feasible plan better than another."""

    categories: frozenset[Category] = frozenset()
    keywords: tuple[str, ...] = ()
    gentle: bool = False
    children: bool = False


@dataclass(frozen=True)
class Brief:
    city: City
    frames: tuple[Frame, ...]
    sights: list[Site]
    """What may be visited besides the must-see places."""
    must_see: tuple[Site, ...] = ()
    pinned: Mapping[Site, int] = field(default_factory=dict)
    """Must-see places that are tied to a day, by its index."""
    mode: Mode = "transit"
    people: int = 1
    budget: Decimal | None = None
    max_walk_m: int | None = None
    taste: Taste = Taste()
    hurried: bool = False
    """Whether a visit may be cut to its shortest length."""
