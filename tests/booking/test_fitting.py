from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripdesk_booking.inventory.records import Period
from tripdesk_booking.trips import fitting
from tripdesk_booking.trips.fitting import Window

FIRST = datetime.fromisoformat("2031-05-01")


def at(day, hour=0):
    return FIRST + timedelta(days=day, hours=hour)


def refitted(kind, period, old, new):
    booked = SimpleNamespace(kind=kind, runs=[SimpleNamespace(period=period)])
    return fitting.refit(booked, old, new, fitting.slide(old, new))


@pytest.mark.parametrize(
    ("landed", "lands", "nights"),
    [
        (at(10, 22), at(11, 1), (10, 13)),
        (at(11, 2), at(11, 14), (11, 13)),
        (at(10, 14), at(8, 14), (8, 11)),
        (at(11, 14), at(12, 14), (11, 14)),
    ],
)
def test_a_room_follows_the_night_on_which_it_is_first_needed(landed, lands, nights):
    found = refitted("hotel", Period(at(10), at(13)), Window(landed, None), Window(lands, None))
    assert found == tuple(map(at, nights))


moments = st.builds(at, st.integers(0, 12), st.integers(0, 23))


@given(moments, moments)
def test_a_refitted_car_lies_between_the_new_flights_or_is_given_up(lands, leaves):
    old = Window(at(4, 8), at(8, 18))
    period = refitted("car", Period(at(4, 10), at(8, 10)), old, Window(lands, leaves))
    assert period is None or lands < period.start < period.end < leaves
    assert period or leaves - lands < timedelta(days=2)
