from datetime import datetime, time

from hypothesis import given
from hypothesis import strategies as st

from tripdesk_booking.inventory.offer_ids import Part, offer_id, parse

codes = st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=12)
clocks = st.just(time.min) | st.times().map(lambda t: time(t.hour, t.minute))
moments = st.builds(datetime.combine, st.dates().map(lambda d: d.replace(year=2032)), clocks)
parts = st.lists(
    st.builds(Part, codes, codes, moments, st.none() | moments), min_size=1, max_size=3
)


@given(parts, codes)
def test_any_codes_survive_the_round_trip(legs, rule):
    assert parse(offer_id(legs, rule)) == (legs, rule)


@given(
    st.lists(st.sampled_from([*".~-T0aé", "20310105", "~d800~", "~ffffff~", "T1000"])).map("".join)
)
def test_an_offer_has_one_spelling_and_anything_else_is_no_offer(text):
    read = parse(text)
    assert read is None or offer_id(*read) == text
