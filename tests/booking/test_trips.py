from types import SimpleNamespace

import pytest

from tests.booking.running import amount, book, cancel, change


def travelling(desk, *, back=True):
    """Zurich to London on day 20, home on day 24, with a room, a car and an outing."""
    me = desk.person()
    offers = {
        "out": me.flight(20, fare="standard"),
        "hotel": me.hotel(20, 24, fare="saver", tier="upscale"),
        "car": me.car(20, 24, car_class="suv"),
        "outing": me.excursion(21, interest="Tower of London"),
    }
    if back:
        offers["back"] = me.flight(24, "London", "Zurich", depart_after="17:00")
    quote = me.quote(*map(book, offers.values()))
    assert quote["warnings"] == []
    return me, SimpleNamespace(**dict(zip(offers, me.commit(quote), strict=True)))


def days(booking):
    return booking["start"][:10], booking["end"][:10]


def planned(quote):
    return {item["before"]["id"]: item["after"] for item in quote["items"]}


def notes(quote):
    return {warning["booking_id"]: warning["code"] for warning in quote["warnings"]}


def test_bookings_are_grouped_into_trips_by_place_and_day(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    rome = me.book(me.hotel(40, 42, "Rome"))
    me.book(me.excursion(41, "Rome"))
    london, alone = me.get("/api/trips")["items"]
    assert {b["id"] for b in london["bookings"]} == {b["id"] for b in vars(trip).values()}
    assert (london["city_zh"], days(london)) == ("伦敦", days(trip.hotel))
    assert (alone["id"], len(alone["bookings"])) == (rome["id"], 2)


def test_a_trip_moves_two_days_in_one_quote_and_one_commit(desk):
    me, trip = travelling(desk)
    me.book(me.flight(90, "Paris", "Rome"))
    quote = me.propose("move", days=2)
    fees = [amount(line["amount"]) for line in quote["lines"] if line["kind"] == "change_fee"]
    assert (sorted(fees), amount(quote["total"]), quote["warnings"]) == (
        [5, 10, 20, 30, 60],
        125,
        [],
    )
    moved = {booking["id"]: booking for booking in me.commit(quote)}
    for before in vars(trip).values():
        after = moved[before["id"]]
        assert (after["title"], after["start"][10:]) == (before["title"], before["start"][10:])
    assert (
        days(moved[trip.hotel["id"]]) == days(moved[trip.car["id"]]) == (desk.day(22), desk.day(26))
    )
    assert days(moved[trip.outing["id"]])[0] == desk.day(23)


def test_a_trip_moves_to_a_date(sqlite_desk):
    me, trip = travelling(sqlite_desk, back=False)
    after = planned(me.propose("move", city="伦敦", date=sqlite_desk.day(10)))
    assert days(after[trip.hotel["id"]]) == (sqlite_desk.day(10), sqlite_desk.day(14))


def test_a_hotel_that_sells_out_before_the_commit_changes_nothing_and_is_replaced(desk):
    me, trip = travelling(desk)
    quote, before = me.propose("move", days=2), me.bookings()
    last_night = me.hotel(25, 26, name=trip.hotel["name"], room=trip.hotel["unit"])
    desk.person().book(last_night, quantity=last_night["available"])
    assert me.commit(quote, 409)["code"] == "sold_out"
    assert me.bookings() == before

    again = me.propose("move", days=2)
    room = planned(again)[trip.hotel["id"]]
    assert (room["name"], room["unit"]) == (trip.hotel["name"], "Twin room")
    assert notes(again) == {trip.hotel["id"]: "replaced"}
    assert len(me.commit(again)) == 5


def test_the_last_room_moves_onto_nights_that_it_already_holds(sqlite_desk):
    me = sqlite_desk.person()
    sqlite_desk.limit(me.hotel(20, 26), 1)
    room = me.book(me.hotel(20, 24))
    [moved] = me.commit(me.propose("move", days=2))
    assert moved["title"] == room["title"]


def test_what_is_left_out_stays_and_is_noted(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    quote = me.propose("move", days=2, leave_out=[trip.car["id"].lower()])
    assert trip.car["id"] not in planned(quote)
    assert notes(quote) == {trip.car["id"]: "left_out"}


def test_an_outing_that_does_not_run_on_the_new_day_takes_the_nearest(sqlite_desk):
    me, _ = travelling(sqlite_desk)
    museum = me.book(me.excursion(22, interest="British Museum"))
    # Day 28 is a Monday, when it is closed.
    assert days(planned(me.propose("move", days=6))[museum["id"]])[0] == sqlite_desk.day(29)


def test_a_later_outbound_flight_shortens_the_stay_and_keeps_the_return(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    later = me.flight(21, fare="standard", depart_after="15:00")
    quote = me.propose("follow", booking_id=trip.out["id"], offer_id=later["offer_id"])
    after = planned(quote)
    assert trip.back["id"] not in after
    assert days(after[trip.hotel["id"]]) == (sqlite_desk.day(21), sqlite_desk.day(24))
    assert after[trip.car["id"]]["start"][:16] == f"{sqlite_desk.day(21)}T17:00"
    assert days(after[trip.outing["id"]])[0] == sqlite_desk.day(22)
    assert quote["warnings"] == []


def test_with_no_return_flight_the_stay_keeps_its_length(sqlite_desk):
    me, trip = travelling(sqlite_desk, back=False)
    later = me.flight(23, fare="standard")
    after = planned(me.propose("follow", booking_id=trip.out["id"], offer_id=later["offer_id"]))
    assert days(after[trip.hotel["id"]]) == (sqlite_desk.day(23), sqlite_desk.day(27))
    assert days(after[trip.outing["id"]])[0] == sqlite_desk.day(24)


def test_an_outbound_flight_after_the_return_takes_the_whole_trip_along(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    later = me.flight(30, fare="standard")
    after = planned(me.propose("follow", booking_id=trip.out["id"], offer_id=later["offer_id"]))
    assert days(after[trip.back["id"]])[0] == sqlite_desk.day(34)
    assert days(after[trip.hotel["id"]]) == (sqlite_desk.day(30), sqlite_desk.day(34))


def test_a_later_return_lengthens_the_stay_and_leaves_the_outing(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    later = me.flight(26, "London", "Zurich")
    after = planned(me.propose("follow", booking_id=trip.back["id"], offer_id=later["offer_id"]))
    assert set(after) == {trip.back["id"], trip.hotel["id"], trip.car["id"]}
    assert days(after[trip.hotel["id"]]) == (sqlite_desk.day(20), sqlite_desk.day(26))
    assert after[trip.car["id"]]["end"] < later["start"]


def test_a_new_destination_takes_the_stay_and_the_return_there(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    paris = me.flight(20, destination="Paris")
    quote = me.propose("follow", booking_id=trip.out["id"], offer_id=paris["offer_id"])
    after = planned(quote)
    hotel, car = after[trip.hotel["id"]], after[trip.car["id"]]
    assert (hotel["city"], hotel["tier"], car["car_class"]) == ("Paris", "upscale", "suv")
    assert after[trip.back["id"]]["origin"] == "Paris"
    assert (after[trip.outing["id"]], notes(quote)[trip.outing["id"]]) == (None, "no_room")


def test_a_change_that_affects_nothing_else_is_quoted_alone(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    business = me.first("flights", like=trip.out["offer_id"], cabin="business")
    quote = me.propose("follow", booking_id=trip.out["id"], offer_id=business["offer_id"])
    assert quote["lines"] == me.quote(change(trip.out, business))["lines"]
    assert list(planned(me.propose("drop", booking_id=trip.back["id"]))) == [trip.back["id"]]
    assert list(planned(me.propose("drop", booking_id=trip.car["id"]))) == [trip.car["id"]]


def test_dropping_the_outbound_flight_drops_the_stay_and_mentions_the_return(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    quote = me.propose("drop", booking_id=trip.out["id"])
    assert set(planned(quote)) == {b["id"] for b in (trip.out, trip.hotel, trip.car, trip.outing)}
    assert notes(quote) == {trip.back["id"]: "flight_kept"}


def test_a_stay_that_another_ticket_leads_to_outlives_the_first(sqlite_desk):
    me, trip = travelling(sqlite_desk, back=False)
    me.book(me.flight(20, depart_after="09:00"))
    assert list(planned(me.propose("drop", booking_id=trip.out["id"]))) == [trip.out["id"]]


def test_a_whole_trip_is_cancelled_by_its_city(desk):
    me, _ = travelling(desk)
    other = me.book(me.flight(90, "Paris", "Rome"))
    me.commit(me.propose("cancel", city="london"))
    assert [b["id"] for b in me.bookings(status="confirmed")] == [other["id"]]
    assert me.propose("cancel", 404, city="London")["code"] == "no_trip"


def test_two_likely_trips_get_a_question(sqlite_desk):
    me = sqlite_desk.person()
    me.book(me.flight(20))
    me.book(me.flight(90, "Paris", "Rome"))
    refusal = me.propose("move", 409, days=1)
    assert refusal["code"] == "which_trip"
    assert [trip["city"] for trip in refusal["facts"]["trips"]] == ["London", "Rome"]


def test_what_has_begun_is_noted_by_its_rule_while_the_rest_is_cancelled(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    sqlite_desk.wait(days=22)
    quote = me.propose("cancel", city="London")
    assert list(planned(quote)) == [trip.back["id"]]
    assert notes(quote) == dict.fromkeys([trip.hotel["id"], trip.car["id"]], "already_started")


@pytest.mark.parametrize(
    ("fields", "status", "code"),
    [
        ({}, 422, "incomplete_proposal"),
        ({"days": 0}, 409, "nothing_to_change"),
        ({"days": -30}, 409, "no_replacement"),
        ({"date": "2999-12-31"}, 409, "too_far_ahead"),
        ({"days": 1, "booking_id": "nothing"}, 404, "no_trip"),
    ],
)
def test_an_impossible_move_is_refused_in_both_languages(sqlite_desk, fields, status, code):
    me = sqlite_desk.person()
    me.book(me.flight(20))
    refusal = me.propose("move", status, **fields)
    assert refusal["code"] == code
    assert not refusal["facts"]["detail_zh"].isascii()


def test_a_clash_is_a_warning_and_never_a_refusal(sqlite_desk):
    me, trip = travelling(sqlite_desk)
    assert notes(me.quote(book(me.hotel(23, 24, "Paris")))) == {trip.hotel["id"]: "overlap"}
    assert notes(me.quote(book(me.excursion(19)))) == {trip.out["id"]: "before_arrival"}
    assert notes(me.quote(book(me.hotel(24, 26)))) == {trip.back["id"]: "after_departure"}
    assert notes(me.quote(book(trip.out))) == {trip.out["id"]: "overlap"}
    assert me.quote(cancel(trip.hotel), book(me.hotel(20, 24)))["warnings"] == []
    assert me.quote(book(me.hotel(60, 62)))["warnings"] == []
    stranded = me.quote(change(trip.out, me.flight(22)))
    assert set(notes(stranded)) == {b["id"] for b in (trip.hotel, trip.car, trip.outing)}
    assert me.commit(stranded)[0]["start"].startswith(sqlite_desk.day(22))
