"""Which bookings make one trip. Nobody says so when booking, so it is read from places and days."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from tripdesk_booking.bookings.store import Held
from tripdesk_booking.inventory.timetable import DAY

RETURN_WITHIN = timedelta(days=45)
ONWARD_WITHIN = timedelta(days=7)
OPEN_STAY = timedelta(days=4)


@dataclass
class Stop:
    """Time in one city, between the flight that leads there and the flight that leaves."""

    city: str
    arriving: Held | None = None
    leaving: Held | None = None
    ground: list[Held] = field(default_factory=list)
    home: bool = False

    def distance(self, held: Held) -> timedelta | None:
        """How far from this stop's flights a hotel, car or excursion lies, if it belongs here."""
        first, last = held.choice.start.date(), held.choice.end.date()
        known = [h.choice.end.date() for h in self.ground]
        if self.arriving:
            opens = self.arriving.choice.end.date()
            open_end = max([opens + (timedelta(0) if self.home else OPEN_STAY), *known])
            closes = self.leaving.choice.start.date() if self.leaving else open_end
        elif self.leaving:
            opens = closes = self.leaving.choice.start.date()
        else:
            opens, closes = self.ground[0].choice.start.date(), max(known)
        if held.choice.city != self.city or last < opens - DAY or first > closes + DAY:
            return None
        return abs(first - opens)


@dataclass
class Journey:
    stops: list[Stop]

    @property
    def flights(self) -> list[Held]:
        return [stop.leaving for stop in self.stops if stop.leaving]

    @property
    def bookings(self) -> list[Held]:
        ground = [held for stop in self.stops for held in stop.ground]
        return sorted([*self.flights, *ground], key=lambda held: (held.choice.start, held.id))

    @property
    def first_day(self) -> date:
        return (self.flights or self.bookings)[0].choice.start.date()

    @property
    def cities(self) -> list[str]:
        """Where it goes, the main destination first."""
        visited = [stop for stop in self.stops if stop.arriving and not stop.home]
        return [stop.city for stop in (*visited, *(s for s in self.stops if s.ground))]

    def has(self, booking_id: str) -> bool:
        return any(held.id == booking_id.upper() for held in self.bookings)

    def continues_with(self, flight: Held) -> bool:
        last = self.stops[-1]
        if last.home or not last.arriving or flight.choice.product.origin != last.city:
            return False
        back = flight.choice.city == self.stops[0].city
        wait = flight.choice.start - last.arriving.choice.start
        return timedelta(0) < wait <= (RETURN_WITHIN if back else ONWARD_WITHIN)


def journeys(upcoming: Sequence[Held]) -> list[Journey]:
    """`upcoming` is in order of start, and so is the result."""
    found: list[Journey] = []
    for flight in (held for held in upcoming if held.choice.kind == "flight"):
        journey = next((j for j in reversed(found) if j.continues_with(flight)), None)
        if journey is None:
            found.append(journey := Journey([Stop(flight.choice.product.origin)]))
        journey.stops[-1].leaving = flight
        city = flight.choice.city
        journey.stops.append(Stop(city, arriving=flight, home=city == journey.stops[0].city))
    for held in (held for held in upcoming if held.choice.kind != "flight"):
        stops = [stop for j in found for stop in j.stops if stop.distance(held) is not None]
        if stops:
            # Where a flight leads counts before where one starts from.
            stop = min(stops, key=lambda s: (not s.arriving or s.home, s.distance(held)))
            stop.ground.append(held)
        else:
            found.append(Journey([Stop(held.choice.city, ground=[held])]))
    return sorted(found, key=lambda journey: journey.bookings[0].choice.start)
