"""One day's visits in a given order, put on the clock with travel and lunch. This is exact."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from tripdesk_planner.brief import Brief, Frame
from tripdesk_planner.places.hours import LIKELY_OPEN, Window, open_windows
from tripdesk_planner.places.site import Site
from tripdesk_planner.travel import Hop, Travel

NOON = 720
LUNCH_MINUTES = 60
LUNCH_EARLIEST, LUNCH_USUAL, LUNCH_BEST, LUNCH_LATEST = 660, 690, 735, 810
LUNCH_INSIDE_VISITS_OVER = 240
SHORT_HOP = 25


@dataclass(frozen=True)
class Timed:
    """Hop `i` leads to visit `i`, and the last one leads home. A free day has none."""

    order: tuple[Site, ...] = ()
    visits: tuple[Window, ...] = ()
    hops: tuple[Hop, ...] = ()
    departures: tuple[int, ...] = ()
    lunch: int | None = None
    lunch_near: Site | None = None
    cost: Decimal = Decimal(0)
    overhead: float = 0
    """Minutes spent travelling and waiting, and charges for sprawl and an awkward lunch."""

    @property
    def stops(self) -> list[Site]:
        return [site for site in self.order if site.source != "booking"]


def needs_lunch(frame: Frame) -> bool:
    if frame.hungry and frame.start <= min(LUNCH_LATEST, frame.end - LUNCH_MINUTES):
        return frame.end >= LUNCH_LATEST
    return frame.start <= NOON and frame.end >= LUNCH_LATEST


def holds_lunch(site: Site, start: int, length: int) -> bool:
    """Whether lunch may be taken inside a visit, which is so only where it leaves no other way."""
    if site.source == "booking":
        return start <= NOON and start + length > LUNCH_LATEST
    return length > LUNCH_INSIDE_VISITS_OVER


def sprawl(minutes: int) -> int:
    """The charge, in minutes, for a long hop between two stops. It keeps a day in one district."""
    return 3 * max(0, minutes - SHORT_HOP)


class Timetable:
    def __init__(self, brief: Brief, travel: Travel) -> None:
        self.brief, self.travel = brief, travel
        self.evaluations = 0

    def windows(self, day: int, site: Site) -> Sequence[Window]:
        frame = self.brief.frames[day]
        if site.source == "booking":
            return [(e.start, e.end) for e in frame.engagements if e.site == site]
        if site.hours is None:
            return [(8 * 60, 22 * 60) if self.brief.hurried else LIKELY_OPEN]
        return open_windows(site.hours, self.brief.city.country, frame.date)

    def length(self, site: Site, *, hurried: bool) -> int:
        """Only what the hurry is about is cut short: the must-see places, if there are any."""
        musts = self.brief.must_see
        return site.least_minutes if hurried and (not musts or site in musts) else site.minutes

    def ticket(self, site: Site) -> Decimal:
        return (site.price or Decimal(0)) * self.brief.people

    def booked(self, day: int) -> Timed:
        """The day with nothing in it but the traveller's bookings."""
        order = [engagement.site for engagement in self.brief.frames[day].engagements]
        return self.time(day, order) or Timed()

    def time(self, day: int, order: Sequence[Site]) -> Timed | None:
        """None if the order breaks any limit of the day. The budget is the trip's, not a day's."""
        self.evaluations += 1
        if not order:
            return Timed()
        frame = self.brief.frames[day]
        if len(order) - len(frame.engagements) > frame.max_stops:
            return None
        hops = tuple(self.travel.hop(a, b) for a, b in pairwise((frame.home, *order, frame.home)))
        limit = self.brief.max_walk_m
        if limit is not None and sum(hop.walk_m for hop in hops) > limit:
            return None
        windows = [self.windows(day, site) for site in order]
        for hurried in (False, True) if self.brief.hurried else (False,):
            lengths = [self.length(site, hurried=hurried) for site in order]
            day_out = _DayOut(frame, tuple(order), hops, windows, lengths)
            if best := min(day_out.options(hurried), key=lambda o: o[0], default=None):
                tickets = sum(map(self.ticket, order), Decimal(0))
                return day_out.timed(*best, cost=tickets + sum(hop.cost or 0 for hop in hops))
        return None

    def with_added(self, day: int, timed: Timed, site: Site) -> Timed | None:
        """The best place for one more visit, with the others in their order."""
        orders = (
            (*timed.order[:at], site, *timed.order[at:]) for at in range(len(timed.order) + 1)
        )
        options = filter(None, (self.time(day, order) for order in orders))
        return min(options, key=lambda option: option.overhead, default=None)


@dataclass(frozen=True)
class _DayOut:
    """Steps alternate: step `2i` is hop `i`, and step `2i + 1` is visit `i`."""

    frame: Frame
    order: tuple[Site, ...]
    hops: tuple[Hop, ...]
    windows: list[Sequence[Window]]
    lengths: list[int]

    def options(self, hurried: bool) -> Iterator[tuple[float, list[int], int | None, int]]:
        """Each way to have lunch: its overhead, each step's start, lunch's start and its step."""
        plain = self._run(-1, 0)
        if plain is None:
            return
        if not needs_lunch(self.frame):
            yield self._overhead(plain[0], None), plain[0], None, 0
            return
        for index, length in enumerate(self.lengths):
            start = plain[0][2 * index + 1]
            if holds_lunch(self.order[index], start, length):
                lunch = max(start, min(LUNCH_BEST, start + length - LUNCH_MINUTES))
                if LUNCH_EARLIEST <= lunch <= min(LUNCH_LATEST, start + length - LUNCH_MINUTES):
                    yield self._overhead(plain[0], lunch), plain[0], lunch, 2 * index + 1
        for step in range(len(plain[0]) + 1):
            run = self._run(step, LUNCH_USUAL)
            if run is None and (hurried or self.frame.engagements):
                run = self._run(step, LUNCH_EARLIEST)
            if run:
                yield self._overhead(*run), *run, step

    def _run(self, lunch_before: int, lunch_from: int) -> tuple[list[int], int] | None:
        now, lunch, starts = self.frame.start, 0, []
        last = 2 * len(self.order) + 1
        for step in range(last + 1):
            if step == lunch_before:
                lunch = max(now, lunch_from)
                if lunch > LUNCH_LATEST:
                    return None
                now = lunch + LUNCH_MINUTES
            if step == last:
                break
            if step % 2:
                length = self.lengths[step // 2]
                for opens, closes in self.windows[step // 2]:
                    if max(now, opens) + length <= closes:
                        now = max(now, opens)
                        break
                else:
                    return None
            else:
                length = self.hops[step // 2].minutes
            starts.append(now)
            now += length
        return (starts, lunch) if now <= self.frame.end else None

    def _overhead(self, starts: list[int], lunch: int | None) -> float:
        """A late start counts for less than waiting at a gate does."""
        leaving = starts[1] - self.hops[0].minutes
        back = starts[-1] + self.hops[-1].minutes
        overhead = back - leaving - sum(self.lengths) + (leaving - self.frame.start) / 2
        overhead += sum(sprawl(hop.minutes) for hop in self.hops[1:-1])
        if lunch is None:
            return overhead
        eaten_out = LUNCH_MINUTES if leaving <= lunch < back else 0
        return overhead - eaten_out + abs(lunch - LUNCH_BEST) / 5

    def timed(
        self, overhead: float, starts: list[int], lunch: int | None, step: int, *, cost: Decimal
    ) -> Timed:
        visits = tuple((s, s + n) for s, n in zip(starts[1::2], self.lengths, strict=True))
        departures = starts[::2]
        # Leave as late as the first thing allows, rather than wait in front of it.
        first = min(starts[1], lunch) if lunch is not None and step == 1 else starts[1]
        departures[0] = first - self.hops[0].minutes
        near = (self.frame.home, *self.order, self.frame.home)[(step + 1) // 2]
        return Timed(self.order, visits, self.hops, tuple(departures), lunch, near, cost, overhead)
