from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from tripdesk_booking.imports.merging import repriced
from tripdesk_booking.inventory.records import Unit

DAYS = [date(2031, 1, 1) + timedelta(days=n) for n in range(12)]
spans = st.tuples(st.sampled_from(DAYS[1:-1]), st.sampled_from(DAYS[1:-1])).map(sorted)


@given(st.lists(st.tuples(spans, st.integers(0, 3))))
def test_each_day_has_the_price_of_the_last_row_that_covers_it(rows):
    prices, expected = [], dict.fromkeys(DAYS)
    for (first, last), price in rows:
        prices = repriced(prices, first, last, price)
        expected |= {day: price for day in DAYS if first <= day <= last}
    unit = Unit("u", None, None, 1, None, {"rule": prices})
    assert {day: unit.price("rule", day) for day in DAYS} == expected
