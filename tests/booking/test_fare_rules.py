from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripdesk_booking.quotes import fare_rules
from tripdesk_booking.quotes.fare_rules import VALUE_KINDS, Ticket
from tripdesk_shared.contracts.fares import FareRule

NOW = datetime(2031, 3, 1, tzinfo=UTC)
HOUR = timedelta(hours=1)


def rule(kind="flight", **terms):
    return FareRule(code="r", kind=kind, name="R", name_zh="R", **terms)


def ticket(terms, hours_left=500, **fields):
    usual = {"quantity": 1, "total": 20000, "booked_at": NOW - HOUR * 100}
    return Ticket(terms, starts=NOW + HOUR * hours_left, **{**usual, **fields})


def amounts(outcome):
    return {charge.kind: charge.amount for charge in outcome.charges}


def moved(held, price, quantity=None, like_for_like=False):
    quantity = quantity or held.quantity
    return fare_rules.change(held, price, quantity, NOW, moved=True, like_for_like=like_for_like)


@pytest.mark.parametrize(
    ("terms", "fields", "action", "name"),
    [
        (rule(change_cutoff_hours=3), {"hours_left": 3}, "change", None),
        (rule(change_cutoff_hours=3), {"hours_left": 2.99}, "change", "change_cutoff"),
        (rule(change_cutoff_hours=3), {"hours_left": 1}, "cancel", None),
        (rule(cancel_cutoff_hours=6), {"hours_left": 5}, "cancel", "cancel_cutoff"),
        (rule(), {"hours_left": 0}, "cancel", "already_flown"),
        (rule("hotel"), {"hours_left": -1}, "change", "already_started"),
        (rule(changeable=False), {}, "change", "not_changeable"),
        (rule(), {"cancelled": True, "grounded": True}, "cancel", "already_cancelled"),
        (rule(changeable=False), {"hours_left": 1, "disrupted": True}, "change", None),
        (rule(), {"hours_left": -1, "disrupted": True}, "cancel", "already_flown"),
        (rule(), {"hours_left": -99, "grounded": True}, "cancel", None),
    ],
)
def test_a_refusal_names_its_rule(terms, fields, action, name):
    assert fare_rules.forbids(ticket(terms, **fields), action, NOW) == name


def test_the_cutoff_counts_real_hours_on_the_night_the_clocks_change():
    zurich = ZoneInfo("Europe/Zurich")
    held = ticket(rule(change_cutoff_hours=3))._replace(
        starts=datetime(2031, 3, 30, 5, tzinfo=zurich)
    )
    now = datetime(2031, 3, 30, 1, 30, tzinfo=zurich)
    assert fare_rules.forbids(held, "change", now) == "change_cutoff"


@pytest.mark.parametrize(
    ("terms", "fields", "kept"),
    [
        (rule(cancel_fee=50), {"quantity": 2}, {"cancel_fee": 10000}),
        (rule(cancel_fee=500), {}, {"cancel_fee": 20000}),
        (rule(refundable=False, cancel_fee=50), {}, {"forfeit": 20000}),
        (rule(refundable=False, free_hours_after_booking=100), {}, {}),
        (rule(cancel_fee=50, free_hours_after_booking=99), {}, {"cancel_fee": 5000}),
        (rule(cancel_fee=50, free_hours_before_start=48), {"hours_left": 48}, {}),
        (rule(cancel_fee=50, free_hours_before_start=48), {"hours_left": 47}, {"cancel_fee": 5000}),
        (rule(refundable=False), {"disrupted": True}, {}),
    ],
)
def test_a_cancellation_credits_the_price_less_what_the_rule_keeps(terms, fields, kept):
    assert amounts(fare_rules.cancel(ticket(terms, **fields), NOW)) == {"refund": -20000, **kept}


def test_a_fall_in_price_comes_back_only_on_a_refundable_rate():
    assert amounts(moved(ticket(rule(change_fee=30)), 15000)) == {
        "difference": -5000,
        "change_fee": 3000,
    }
    assert amounts(moved(ticket(rule(refundable=False)), 15000)) == {
        "difference": -5000,
        "forfeit": 5000,
    }


def test_a_disrupted_ticket_pays_a_difference_only_for_something_else():
    held = ticket(rule(change_fee=60, refundable=False), disrupted=True)
    assert amounts(moved(held, 30000, like_for_like=True)) == {"difference": 0}
    assert amounts(moved(held, 30000)) == {"difference": 10000}


hours = st.none() | st.integers(0, 600)
rules = st.builds(
    rule,
    refundable=st.booleans(),
    change_fee=st.integers(0, 300),
    cancel_fee=st.integers(0, 300),
    free_hours_after_booking=hours,
    free_hours_before_start=hours,
)
prices = st.integers(0, 50000)
changes = st.lists(st.tuples(rules, prices, st.integers(1, 7), st.booleans()), max_size=5)


def life(first, price, quantity, steps):
    """Every charge of a booking that is changed some times and then cancelled."""
    outcome = fare_rules.book(price, quantity)
    held, charges = ticket(first, quantity=quantity, total=outcome.total), list(outcome.charges)
    for terms, price, quantity, is_moved in steps:
        outcome = fare_rules.change(held, price, quantity, NOW, moved=is_moved, like_for_like=False)
        charges += outcome.charges
        assert sum(c.amount for c in charges if c.kind in VALUE_KINDS) == outcome.total
        assert 0 <= outcome.unrefundable <= outcome.total
        terms = terms if is_moved else held.rule
        held = ticket(
            terms, quantity=quantity, total=outcome.total, unrefundable=outcome.unrefundable
        )
    last = fare_rules.cancel(held, NOW).charges
    assert sum(charge.amount for charge in last) <= 0
    return charges + last


@given(rules, prices, st.integers(1, 7), changes)
def test_no_series_of_changes_pays_out_more_than_was_paid_in(first, price, quantity, steps):
    charges = life(first, price, quantity, steps)
    assert sum(c.amount for c in charges if c.kind in VALUE_KINDS) == 0
    assert all(c.amount > 0 for c in charges if c.kind not in VALUE_KINDS)


@given(prices, st.integers(1, 7), changes)
def test_no_series_of_changes_gets_a_non_refundable_price_back(price, quantity, steps):
    charges = life(rule(refundable=False), price, quantity, steps)
    assert sum(charge.amount for charge in charges) >= price * quantity
