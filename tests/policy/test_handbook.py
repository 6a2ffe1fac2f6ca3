"""The demo handbook says what the booking service does."""

import re
from importlib.resources import files

import pytest
import yaml

from tests.policy.desk import DOCUMENTS
from tests.policy.samples import pieces
from tripdesk_policy.documents.seeds import HANDBOOK
from tripdesk_shared.contracts.fares import FareBook
from tripdesk_shared.figures import figures

BOOK = FareBook(**yaml.safe_load((files("tripdesk_booking") / "data/fare-rules.yaml").read_bytes()))
RULES = {rule.code: rule for rule in BOOK.rules}
CHANGES = {"flight": "2.1", "hotel": "10.2", "car": "11.2", "excursion": "12.2"}
CANCELLATIONS = {"flight": "3.1", "hotel": "10.1", "car": "11.1", "excursion": "12.1"}


def sections(name):
    found = pieces(name, (HANDBOOK / name).read_bytes())
    return {piece.section.split(" > ")[-1].split()[0]: piece.text for piece in found}


ENGLISH, CHINESE = sections("travel-handbook.md"), sections("travel-handbook-zh.md")


def amounts(text):
    return {(f.value, f.unit) for f in figures(text) if f.unit}


def row(number, rule):
    (line,) = (line for line in ENGLISH[number].splitlines() if f": {rule.name};" in line)
    return line


@pytest.mark.parametrize("rule", BOOK.rules, ids=list(RULES))
def test_each_rate_has_its_own_fees(rule):
    cancelling = row(CANCELLATIONS[rule.kind], rule)
    expected = {(rule.cancel_fee, BOOK.currency), (rule.free_hours_before_start, "hour")}
    assert amounts(cancelling) == {amount for amount in expected if amount[0]}
    assert ("no refund" in cancelling) == (not rule.refundable)
    assert rule.name_zh in CHINESE[CANCELLATIONS[rule.kind]]

    if rule.kind == "flight":
        changing = row("2.1", rule)
        assert row("4.1", rule).endswith(f": {rule.checked_bags}.")
        assert amounts(ENGLISH["2.3"]) == {(rule.change_cutoff_hours, "hour")}
    else:
        (changing,) = (c for c in ENGLISH[CHANGES[rule.kind]].split(",") if rule.name in c)
    assert amounts(changing) == ({(rule.change_fee, BOOK.currency)} if rule.change_fee else set())


def test_the_desks_limits_are_the_real_ones():
    minutes = {(BOOK.flight_sales_close_minutes, "minute"), (BOOK.quote_minutes, "minute")}
    assert amounts(ENGLISH["1.3"]) == minutes
    assert amounts(ENGLISH["3.2"]) == {(RULES["flight_standard"].free_hours_after_booking, "hour")}
    assert amounts(ENGLISH["8.1"]) == {(BOOK.free_rebooking_days, "day")}
    assert amounts(ENGLISH["10.3"]) == {(BOOK.longest_stay_days, "night")}
    assert f"starts at {BOOK.check_in:%H:%M}" in ENGLISH["10.3"]
    assert f"by {BOOK.check_out:%H:%M}" in ENGLISH["10.3"]


def test_both_languages_have_the_same_figures_in_every_section():
    def numbers(handbook):
        return {key: sorted(set(re.findall(r"\d[\d.,:]*\d|\d", t))) for key, t in handbook.items()}

    assert numbers(CHINESE) == numbers(ENGLISH)


def test_the_handbook_is_ready_with_no_warnings(desk):
    listed = desk.json("GET", DOCUMENTS)["items"]
    assert [(document["status"], document["warnings"]) for document in listed] == [
        ("ready", [])
    ] * 2
