"""Amounts are whole hundredths inside the service, and exact decimals on the wire."""

from decimal import Decimal

from tripdesk_shared.contracts.common import Money


def cents(amount: Decimal) -> int:
    return round(amount * 100)


def money(hundredths: int, currency: str) -> Money:
    return Money(amount=Decimal(hundredths).scaleb(-2), currency=currency)
