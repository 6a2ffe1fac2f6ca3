import pytest

from tests.planner.running import MONDAY, codes, names, stops, yuan


@pytest.fixture(scope="module")
def traveller(planner):
    return planner.guest()


@pytest.fixture(scope="module")
def plan(traveller):
    return traveller.plan(city="Shanghai", days=3, notes="Yu Garden on day two")


@pytest.fixture
def revise(traveller, plan):
    return lambda instruction=None, **fields: traveller.revise(
        plan, instruction, from_version=1, **fields
    )


def test_a_day_that_is_too_full_loses_stops_and_the_others_stay_to_the_minute(plan, revise):
    lighter = revise("day two is too full")
    assert "Yu Garden" in names(lighter)[1]
    assert set(names(lighter)[1]) < set(names(plan)[1])
    assert lighter["days"][::2] == plan["days"][::2]
    assert set(codes(lighter, "changes")) == {"removed"}


def test_a_place_moves_to_the_day_asked_for_and_the_third_day_stays(plan, revise):
    moved = revise("把豫园换到第一天")
    assert "Yu Garden" in set(names(moved)[0]) - set(names(moved)[1])
    assert set(names(plan)[1]) - {"Yu Garden"} <= set(names(moved)[1])
    assert moved["days"][2] == plan["days"][2]


def test_a_dropped_place_stays_out_of_later_versions(traveller, plan, revise):
    dropped = names(plan)[0][0]
    without = revise(edits=[{"action": "remove", "place": dropped}])
    assert names(without) == [names(plan)[0][1:], *names(plan)[1:]]
    longer = traveller.revise(without, "add a day")
    assert longer["days"][:3] == without["days"]
    assert names(longer)[3]
    assert dropped not in [stop["name"] for stop in stops(longer)]


def test_a_day_done_again_has_other_sights(plan, revise):
    again = revise("redo day 3")
    assert names(again)[2]
    assert not set(names(again)[2]) & set(names(plan)[2])
    assert again["days"][:2] == plan["days"][:2]


def test_days_change_places(plan, revise):
    assert names(revise("第一天和第二天对调")) == [names(plan)[i] for i in (1, 0, 2)]


def test_a_new_limit_binds_and_null_lifts_it(traveller, revise):
    cheap = revise(budget=yuan(150))
    assert float(cheap["costs"]["total"]["amount"]) <= 150
    assert all(names(cheap))
    assert traveller.revise(cheap, budget=None)["request"]["budget"] is None


def test_another_city_starts_afresh(revise):
    elsewhere = revise(city="巴黎")
    assert (elsewhere["city"], elsewhere["request"]["must_see"]) == ("Paris", [])


def test_every_version_is_kept_and_undo_brings_back_the_one_before(guest):
    first = guest.plan(days=1)
    second = guest.revise(first, "start at 11")
    third = guest.revise(first, "撤销")
    path = f"/api/itineraries/{first['id']}"
    assert (third["version"], third["days"]) == (3, first["days"])
    assert [guest.get(path, version=n) for n in (1, 2)] == [first, second]
    assert [item["version"] for item in guest.get(f"{path}/versions")["items"]] == [3, 2, 1]


@pytest.mark.parametrize(
    ("instruction", "code"),
    [
        ("把故宫换到第一天", "infeasible"),
        ("day nine is too full", "no_such_day"),
        ("add the Eiffel Tower", "unknown_place"),
        ("purple monkey", "not_understood"),
        ("undo", "nothing_to_undo"),
    ],
)
def test_a_revision_that_cannot_be_made_says_why_and_leaves_the_plan(guest, instruction, code):
    plan = guest.plan(start_date=MONDAY)
    assert guest.ask_change(plan, instruction).json()["code"] == code
    assert guest.get(f"/api/itineraries/{plan['id']}") == plan
