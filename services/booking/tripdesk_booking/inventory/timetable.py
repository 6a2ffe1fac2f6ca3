"""When a product starts and ends, and which days it takes stock on and is paid for."""

import math
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from tripdesk_booking.inventory.records import Choice, Period, Product, Run, Status
from tripdesk_booking.inventory.reference import Reference

DAY = timedelta(days=1)


def midnight(day: date) -> datetime:
    return datetime.combine(day, time.min)


@lru_cache(maxsize=64)
def days_between(first: date, last: date) -> tuple[date, ...]:
    return tuple(first + DAY * n for n in range((last - first).days + 1))


def gap(earlier: datetime, later: datetime) -> timedelta:
    """Time really elapsed. Python subtracts two times of one zone by the wall clock."""
    return later.astimezone(UTC) - earlier.astimezone(UTC)


def _after(moment: datetime, minutes: int, zone: ZoneInfo) -> datetime:
    return (moment.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(zone)


def run_of(
    reference: Reference,
    product: Product,
    period: Period,
    status: Status = "scheduled",
    delay: int = 0,
) -> Run:
    desk, day, zone = reference.desk, period.start.date(), reference.zone(product.city)
    if period.end is None:
        leaves = reference.airport_zones.get(product.from_airport, zone)
        arrives = reference.airport_zones.get(product.to_airport, zone)
        start = _after(datetime.combine(day, product.starts, leaves), delay, leaves)
        end = _after(start, product.minutes, arrives)
        return Run(product, period, start, end, (day,), (day,), status, delay)
    if product.kind == "hotel":
        nights = days_between(day, period.end.date() - DAY)
        start = datetime.combine(day, desk.check_in, zone)
        end = datetime.combine(period.end.date(), desk.check_out, zone)
        return Run(product, period, start, end, nights, nights)
    # A car is paid for by started 24 hours. Its stock day turns at the usual pick-up time, so
    # usual rentals follow each other and no two rentals ever share a car.
    paid = days_between(day, day + DAY * (math.ceil((period.end - period.start) / DAY) - 1))
    turn = timedelta(hours=desk.usual_pickup.hour, minutes=desk.usual_pickup.minute)
    held = days_between((period.start - turn).date(), (period.end - turn - time.resolution).date())
    start, end = period.start.replace(tzinfo=zone), period.end.replace(tzinfo=zone)
    return Run(product, period, start, end, held, paid)


def as_planned(reference: Reference, choice: Choice) -> Choice:
    """The same without any delay."""
    return choice._replace(runs=tuple(run_of(reference, r.product, r.period) for r in choice.runs))


def is_period_of(product: Product, period: Period) -> bool:
    """Whether the period has the one form that this kind of product is sold in."""
    start, end = period
    if product.kind in ("flight", "excursion"):
        return end is None and start.time() == time.min
    if end is None or not timedelta(0) < end - start <= DAY * 366:
        return False
    return product.kind == "car" or start.time() == end.time() == time.min
