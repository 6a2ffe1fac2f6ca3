"""From an ask to a brief that has a plan. What the traveller left open may bend to make one."""

import datetime as dt
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from tripdesk_planner.bookings import Commitments
from tripdesk_planner.brief import Brief, Frame, Taste
from tripdesk_planner.geo import km_between
from tripdesk_planner.places.catalogue import Catalogue, area_near
from tripdesk_planner.places.categories import categories_in, kinds
from tripdesk_planner.places.site import Site, name_key
from tripdesk_planner.solver.areas import compare_areas
from tripdesk_planner.solver.essentials import Essentials
from tripdesk_planner.solver.timetable import Timetable
from tripdesk_planner.solver.worth import visitable
from tripdesk_planner.travel import Hop, HopKey, Travel
from tripdesk_planner.wishes.ask import LITTLE_WALKING_KM, Ask
from tripdesk_planner.wishes.lexicon import says
from tripdesk_shared.contracts.planner import Mode, Party, Weather, Wishes

STOPS = {"relaxed": 3, "moderate": 5, "packed": 7}
GENTLE_STOPS = 4
# The usual hours of a day, then longer and longer ones.
HOURS = ((540, 1140), (540, 1320), (450, 1320), (360, 1439))
MODES: tuple[Mode, ...] = ("transit", "taxi", "walk")


@dataclass
class Evidence:
    catalogue: Catalogue
    commitments: Commitments
    weather: Mapping[dt.date, Weather] = field(default_factory=dict)
    measured: dict[HopKey, Hop] = field(default_factory=dict)
    home: Site | None = None
    """The area that was suggested for the version before."""


@dataclass(frozen=True)
class Setup:
    home: Site
    mode: Mode
    hours: tuple[int, int]
    stops: int
    hurried: bool = False


def party_of(wishes: Wishes) -> Party:
    party = wishes.party or 1
    return party if isinstance(party, Party) else Party(adults=party)


def minutes(time: dt.time) -> int:
    return time.hour * 60 + time.minute


class Briefing:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.find = cache(evidence.catalogue.names.find)
        self.gave_up = False
        """Whether the last `settle` ran out of effort before it could rule everything out."""
        self.areas: list[tuple[Site, int]] = []

    def settle(self, ask: Ask) -> Setup | None:
        """The usual setup if it has a plan, or else the nearest one that does."""
        self.gave_up, usual = False, self.usual(ask)
        if self.feasible(ask, usual):
            return usual
        wishes = ask.wishes
        ladder = list(dict.fromkeys(_hours(wishes, hours) for hours in HOURS))
        loosest = replace(
            usual, hours=ladder[-1], stops=STOPS[wishes.pace or "packed"], hurried=True
        )
        modes = [usual.mode] if wishes.transport else dict.fromkeys((usual.mode, *MODES))
        for home in self._homes(ask, usual.home):
            setups = [replace(loosest, home=home, mode=mode) for mode in modes]
            possible = [setup for setup in setups if self.feasible(ask, setup)]
            for setup in (replace(s, hours=hours) for hours in ladder for s in possible):
                if setup.hours == loosest.hours or self.feasible(ask, setup):
                    for calmer in ({"stops": usual.stops}, {"hurried": False}):
                        trial = replace(setup, **calmer)
                        setup = trial if self.feasible(ask, trial) else setup
                    return setup
        return None

    def usual(self, ask: Ask) -> Setup:
        wishes, catalogue = ask.wishes, self.evidence.catalogue
        gentle = _gentle(wishes)
        mode = wishes.transport or ("taxi" if gentle else "transit")
        stops = STOPS[wishes.pace] if wishes.pace else GENTLE_STOPS if gentle else STOPS["moderate"]
        home = self.stay(wishes) or self.evidence.home
        setup = Setup(home or catalogue.areas[0], mode, _hours(wishes, HOURS[0]), stops)
        if (
            mode != wishes.transport
            and wishes.budget
            and not self.timetable(ask, setup).travel.ample
        ):
            setup = replace(setup, mode="transit")
        if home is None:
            self.areas = self.areas or compare_areas(self.brief(ask, setup), catalogue.areas)
            setup = replace(setup, home=self.areas[0][0])
        return setup

    def stay(self, wishes: Wishes) -> Site | None:
        if not wishes.stay_area:
            return None
        key = name_key(wishes.stay_area)
        areas = self.evidence.catalogue.areas
        site = next((area for area in areas if key in map(name_key, area.names)), None)
        site = site or self.find(wishes.stay_area)
        site = site or next(
            (m.site for m in self.evidence.catalogue.names.mentions(wishes.stay_area)), None
        )
        return site if site is None or site.category in ("area", "hotel") else area_near(site)

    def must_see(self, ask: Ask) -> tuple[Site, ...]:
        covered = self.evidence.commitments.covered(ask.dates)
        sites = filter(None, map(self.find, ask.wishes.must_see))
        return tuple(dict.fromkeys(site for site in sites if site not in covered))

    def brief(self, ask: Ask, setup: Setup) -> Brief:
        wishes, evidence, dates = ask.wishes, self.evidence, ask.dates
        frames = []
        for number, date in enumerate(dates, 1):
            home = evidence.commitments.hotel_site(date) or setup.home
            wet = date in evidence.weather and evidence.weather[date].wet
            frame = Frame(date, *setup.hours, home, ask.stops.get(number, setup.stops), wet=wet)
            frames.append(evidence.commitments.narrow(frame, dates))
        must_see = self.must_see(ask)
        unwanted = {
            kind for word in wishes.avoid for kind in kinds() if kinds()[kind].words.fullmatch(word)
        }
        avoided = (
            self.find(w)
            for w in wishes.avoid
            if not any(k.words.fullmatch(w) for k in kinds().values())
        )
        left_out = {
            s.name
            for s in (*must_see, *filter(None, avoided), *evidence.commitments.covered(dates))
        }
        sights = evidence.catalogue.sights
        party, walk = party_of(wishes), wishes.max_walk_km
        return Brief(
            evidence.catalogue.city,
            tuple(frames),
            [
                site
                for site in sights
                if site.category not in unwanted and site.name not in left_out
            ],
            must_see,
            {site: ask.pinned[site.id] - 1 for site in must_see if site.id in ask.pinned},
            setup.mode,
            party.size,
            wishes.budget.amount if wishes.budget else None,
            None if walk is None else int(walk * 1000 + 1e-6),
            Taste(
                frozenset(kind for word in wishes.interests for kind in categories_in(word)),
                tuple(
                    key for w in wishes.interests if not categories_in(w) and (key := name_key(w))
                ),
                _gentle(wishes),
                party.children > 0 or says("party.some_children", " ".join(wishes.interests)),
            ),
            setup.hurried,
        )

    def timetable(self, ask: Ask, setup: Setup) -> Timetable:
        brief = self.brief(ask, setup)
        return Timetable(brief, Travel(brief, self.evidence.measured))

    def feasible(self, ask: Ask, setup: Setup) -> bool:
        timetable = self.timetable(ask, setup)
        brief = timetable.brief
        if brief.must_see:
            essentials = Essentials(timetable)
            found = essentials.arrange() is not None
            self.gave_up |= essentials.gave_up
            return found
        free = [day for day, frame in enumerate(brief.frames) if frame.end > frame.start]
        booked = any(self.evidence.commitments.on(frame.date) for frame in brief.frames)
        nearest = sorted(brief.sights, key=lambda site: km_between(site, setup.home))[:400]
        return any(visitable(timetable, free, nearest)) or booked

    def _homes(self, ask: Ask, usual: Site) -> Iterator[Site]:
        yield usual
        if self.stay(ask.wishes) is None:
            sights = self.evidence.catalogue.sights
            wanted = self.must_see(ask) or sorted(sights, key=lambda site: bool(site.price))[:1]
            central = sorted(wanted, key=lambda site: sum(km_between(site, o) for o in wanted))
            yield from map(area_near, dict.fromkeys((*central[:1], *central[-1:])))


def _gentle(wishes: Wishes) -> bool:
    walk = wishes.max_walk_km
    return party_of(wishes).seniors > 0 or (walk is not None and walk <= LITTLE_WALKING_KM)


def _hours(wishes: Wishes, usual: tuple[int, int]) -> tuple[int, int]:
    start = None if wishes.day_start is None else minutes(wishes.day_start)
    end = None if wishes.day_end is None else minutes(wishes.day_end) or 1439
    if start is None:
        start = usual[0] if end is None else max(0, min(usual[0], end - 180))
    return start, min(1439, max(usual[1], start + 240)) if end is None else end
