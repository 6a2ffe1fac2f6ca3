"""Fare rules, the desk's limits, and the ledger that they produce."""

from collections import Counter
from datetime import time
from decimal import Decimal
from typing import Annotated

from pydantic import AwareDatetime, ConfigDict, Field, field_validator

from tripdesk_shared.contracts.booking import Kind, WallTime
from tripdesk_shared.contracts.common import Money, Text, Wire

Fee = Annotated[Decimal, Field(ge=0, max_digits=12, decimal_places=2)]
Hours = Annotated[int, Field(ge=0, le=24 * 366)]
Name = Annotated[Text, Field(min_length=1, max_length=100)]


class FareRule(Wire):
    """Fees are per seat, room, car or place, in the desk's currency."""

    code: Annotated[Text, Field(min_length=1, max_length=40)]
    kind: Kind
    name: Name
    name_zh: Name
    changeable: bool = True
    change_fee: Fee = Decimal(0)
    change_cutoff_hours: Hours = 0
    refundable: bool = True
    cancel_fee: Fee = Decimal(0)
    cancel_cutoff_hours: Hours = 0
    free_hours_after_booking: Hours | None = None
    free_hours_before_start: Hours | None = None
    checked_bags: int | None = Field(None, ge=0, le=20)


class Desk(Wire):
    """What holds for every rate."""

    model_config = ConfigDict(allow_inf_nan=False)

    currency: str = Field("CHF", pattern="^[A-Z]{3}$")
    quote_minutes: int = Field(30, ge=1, le=10_000)
    horizon_days: int = Field(360, ge=1, le=3000)
    longest_stay_days: int = Field(60, ge=1, le=366)
    flight_sales_close_minutes: int = Field(60, ge=0, le=10_000)
    shortest_connection_minutes: int = Field(60, ge=0, le=1440)
    longest_connection_hours: int = Field(20, ge=1, le=24)
    free_rebooking_days: int = Field(7, ge=0, le=366)
    check_in: WallTime = time(15)
    check_out: WallTime = time(11)
    usual_pickup: WallTime = time(10)
    usual_rules: dict[Kind, str] = Field({}, description="For imported rates that name no rule")
    exchange_rates: dict[str, Annotated[Decimal, Field(gt=0)]] = Field(
        {}, description="Units that one of the desk's currency buys. Only price filters use them"
    )


class FareBook(Desk):
    """GET /api/fare-rules, and the layout of fare-rules.yaml."""

    rules: list[FareRule] = []

    @field_validator("rules")
    @classmethod
    def _each_code_once(cls, rules: list[FareRule]) -> list[FareRule]:
        for code, count in Counter(rule.code for rule in rules).most_common(1):
            if count > 1:
                raise ValueError(f"the code {code} is used {count} times")
        return rules


class LedgerEntry(Wire):
    """GET /api/ledger?booking_id gives a page: the caller's own, or for staff anybody's."""

    id: int
    at: AwareDatetime
    booking_id: str
    quote_id: str | None
    kind: str
    amount: Money
    rule: str | None


class AuditRecord(Wire):
    """GET /api/ledger/audit?subject (staff) gives a page."""

    id: int
    at: AwareDatetime
    actor: str
    action: str
    subject: str
    detail: str


class LedgerCheck(Wire):
    """GET /api/ledger/check (admin): the ledger against bookings, quotes and stock."""

    balanced: bool
    total: Money
    problems: list[str]
