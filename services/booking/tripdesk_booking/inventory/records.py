"""The inventory in memory. All four kinds share these shapes."""

from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import Literal, NamedTuple

from tripdesk_booking.inventory.offer_ids import Part, offer_id
from tripdesk_shared.contracts.booking import Kind, Tier

Status = Literal["scheduled", "delayed", "cancelled"]


class Product(NamedTuple):
    """A row of `products`, in the table's order. A flight's `name` is its carrier."""

    code: str
    kind: Kind
    name: str
    name_zh: str
    city: str
    origin: str
    flight_no: str
    from_airport: str
    to_airport: str
    starts: time
    minutes: int
    weekdays: str
    first_day: date
    last_day: date
    tier: Tier | None
    rating: float | None
    lat: float | None
    lon: float | None
    description: str | None
    description_zh: str | None
    keywords: str
    on_sale: bool

    def runs_on(self, day: date) -> bool:
        return self.first_day <= day <= self.last_day and str(day.isoweekday()) in self.weekdays


@dataclass(slots=True)
class Unit:
    code: str
    name: str | None
    name_zh: str | None
    capacity: int
    sleeps: int | None
    rates: dict[str, list[tuple[date, int | None]]] = field(default_factory=dict)
    """By rule: each price and the day from which it holds, latest first."""

    def price(self, rule: str, day: date) -> int | None:
        for first, price in self.rates.get(rule, ()):
            if first <= day:
                return price
        return None


class Slot(NamedTuple):
    """One unit on one day: what stock is counted by."""

    product: str
    day: date
    unit: str


class Period(NamedTuple):
    """Local times as an offer id spells them. Only stays and rentals have an end."""

    start: datetime
    end: datetime | None = None


class Run(NamedTuple):
    """A product at a time: one departure, stay, rental or outing. Times include any delay."""

    product: Product
    period: Period
    start: datetime
    end: datetime
    held_days: tuple[date, ...]
    paid_days: tuple[date, ...]
    status: Status = "scheduled"
    delay_minutes: int = 0


class Choice(NamedTuple):
    """What an offer id stands for. Only a flight with a stop has more than one run."""

    runs: tuple[Run, ...]
    units: tuple[Unit, ...]
    rule: str

    @property
    def product(self) -> Product:
        return self.runs[0].product

    @property
    def kind(self) -> Kind:
        return self.product.kind

    @property
    def city(self) -> str:
        return self.runs[-1].product.city

    @property
    def start(self) -> datetime:
        return self.runs[0].start

    @property
    def end(self) -> datetime:
        return self.runs[-1].end

    @property
    def grounded(self) -> bool:
        return any(run.status == "cancelled" for run in self.runs)

    @property
    def offer_id(self) -> str:
        pairs = zip(self.runs, self.units, strict=True)
        return offer_id([Part(r.product.code, u.code, *r.period) for r, u in pairs], self.rule)

    def slots(self) -> list[Slot]:
        pairs = zip(self.runs, self.units, strict=True)
        return [Slot(r.product.code, day, u.code) for r, u in pairs for day in r.held_days]

    def price(self) -> int | None:
        """Of one unit for the whole period, or None if a day has no rate."""
        total = 0
        for run, unit in zip(self.runs, self.units, strict=True):
            for day in run.paid_days:
                if (price := unit.price(self.rule, day)) is None:
                    return None
                total += price
        return total


class Priced(NamedTuple):
    choice: Choice
    price: int
    available: int
