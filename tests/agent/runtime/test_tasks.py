"""The repairs and the whole-trip changes, driven by commands."""

import pytest


def start(flow, **slots):
    return {"type": "start_flow", "flow": flow, "slots": slots}


def test_missing_slots_are_asked_for_and_explained(anna):
    assert "fly to" in anna.start("book_flight", origin="Zurich")["assistant"]
    explained = anna.chat("explain")["assistant"]
    assert "timetable" in explained and "fly to" in explained
    assert {o["city"] for o in anna.set(destination="London")["options"]} == {"London"}


def test_a_return_trip_is_one_quote_of_two_flights(anna, booking):
    route = {"origin": "Zurich", "destination": "London"}
    anna.start(
        "book_flight", **route, date=booking.day(10), return_date=booking.day(14), passengers=2
    )
    assert {o["city"] for o in anna.choose(1)["options"]} == {"Zurich"}
    anna.choose(2)
    written = anna.say("y")["bookings"]
    assert [(b["city"], b["quantity"]) for b in written] == [("London", 2), ("Zurich", 2)]


def test_a_new_cabin_or_date_keeps_the_chosen_flight(anna, booking):
    anna.start("book_flight", origin="Beijing", destination="Shanghai", date=booking.day(10))
    chosen = anna.choose(2)["approval"]["items"][0]["after"]
    after = anna.set(cabin="business", date=booking.day(17))["approval"]["items"][0]["after"]
    assert after["legs"][0]["flight_no"] == chosen["legs"][0]["flight_no"]
    assert (after["cabin"], after["start"][:10]) == ("business", booking.day(17))


def test_choosing_again_after_a_correction_keeps_the_correction(anna, booking):
    anna.hotel_card()
    anna.set(start=booking.day(40), nights=3)
    after = anna.choose(2)["approval"]["items"][0]["after"]
    assert (after["start"], after["end"]) == (booking.day(40), booking.day(43))


def test_another_city_brings_a_new_list(anna):
    anna.hotel_card()
    reply = anna.set(city="Paris")
    assert reply["approval"] is None and {o["city"] for o in reply["options"]} == {"Paris"}


def test_an_interrupted_task_comes_back_with_its_card(anna, booking):
    hotel = anna.hotel_card()
    assert anna.start("book_car", city="Paris")["specialist"] == "cars"
    assert anna.press(hotel).status_code == 409
    anna.choose(1)
    reply = anna.say("y")
    assert [b["kind"] for b in reply["bookings"]] == ["car"]
    assert reply["approval"]["summary"] == hotel["summary"]


def test_requests_in_one_message_are_done_in_order(anna, booking):
    flight = start("book_flight", origin="Zurich", destination="London", date=booking.day(10))
    first = anna.command(flight, start("book_hotel", nights=2))
    assert {o["kind"] for o in first["options"]} == {"flight"} and "hotel" in first["assistant"]
    anna.choose(1)
    hotels = anna.say("y")["options"]
    assert {(o["city"], o["start"], o["end"]) for o in hotels} == {
        ("London", booking.day(10), booking.day(12))
    }


@pytest.mark.parametrize("words", ["take that one", "就这家吧"])
def test_that_one_is_the_option_just_described(anna, words):
    third = anna.start("book_hotel", city="Paris")["options"][2]
    anna.tool("describe_option", number=3)
    assert anna.say(words)["approval"]["items"][0]["after"]["offer_id"] == third["offer_id"]


def test_dropping_a_task_drops_its_card(anna):
    anna.hotel_card()
    assert anna.command({"type": "cancel_flow"})["approval"] is None
    assert anna.say("y")["bookings"] == []


def test_a_reading_that_is_picked_is_carried_out(anna):
    anna.command(
        {"type": "clarify", "readings": [start("book_car"), start("book_hotel", city="Paris")]}
    )
    assert {o["kind"] for o in anna.choose(2)["options"]} == {"hotel"}


def test_repeated_failure_offers_a_person(anna):
    assert "person" not in anna.command({"type": "cannot_handle"})["assistant"]
    assert "person" in anna.command({"type": "cannot_handle"})["assistant"]
    assert anna.say("yes")["approval"]["kind"] == "case"


def test_more_shows_the_next_page(anna):
    first = anna.start("book_flight", origin="Beijing", destination="Shanghai")["options"]
    second = anna.chat("more_options")["options"]
    assert second and not {o["offer_id"] for o in first} & {o["offer_id"] for o in second}


def test_a_past_date_is_refused_in_words_and_never_quoted(anna, booking):
    anna.hotel_card()
    reply = anna.set(start=booking.day(-3))
    assert "in the past" in reply["assistant"]
    assert reply["approval"]["items"][0]["after"]["start"] == booking.day(20)


def test_an_empty_search_says_why_and_offers_the_nearest(anna):
    reply = anna.start("book_hotel", city="London", max_price=1)
    assert "nearest alternatives" in reply["assistant"] and reply["options"]
    anna.choose(1)
    assert anna.set(rooms=2)["approval"]["items"][0]["quantity"] == 2


def test_a_city_that_is_not_served_gets_its_nearest_neighbour(anna):
    reply = anna.start("book_hotel", city="Lucerne")
    assert "Lucerne" in reply["assistant"] and {o["city"] for o in reply["options"]} == {"Zurich"}


@pytest.fixture
def trip(anna):
    person = anna.person
    return [
        person.book(offer)
        for offer in (person.flight(20), person.hotel(20, 23), person.car(21, 23))
    ]


def test_a_whole_trip_moves_on_one_approval_and_an_item_can_stay(anna, booking, trip):
    assert len(anna.start("move_trip", shift_days=2)["approval"]["items"]) == 3
    anna.set(leave_out=[trip[2]["id"]])
    anna.say("y")
    starts = {b["kind"]: b["start"][:10] for b in anna.bookings()}
    assert starts == {"flight": booking.day(22), "hotel": booking.day(22), "car": booking.day(21)}


def test_a_trip_whose_hotel_sells_out_stays_as_it_was_and_is_offered_anew(anna, booking, trip):
    card = anna.start("move_trip", shift_days=5)["approval"]
    hotel = next(item["after"] for item in card["items"] if item["after"]["kind"] == "hotel")
    booking.limit(hotel, 0)
    again = anna.say("y")["approval"]
    assert sorted(b["start"] for b in anna.bookings()) == sorted(b["start"] for b in trip)
    assert hotel["offer_id"] not in [item["after"]["offer_id"] for item in again["items"]]


def test_a_disruption_is_told_once_and_rebooking_is_free(anna, booking, trip):
    number = trip[0]["legs"][0]["flight_no"]
    booking.person(role="staff").post(
        f"/api/flights/{number}/status", date=booking.day(20), status="cancelled"
    )
    assert number in anna.chat("greeting")["assistant"]
    assert number not in anna.chat("thanks")["assistant"]
    card = anna.start("change_flight")["approval"]
    assert card["items"][0]["action"] == "change" and float(card["total"]["amount"]) <= 0


def test_without_booking_the_task_waits_and_then_goes_on(anna, booking):
    booking.network.before = lambda _: True
    assert "unavailable" in anna.start("book_hotel", city="Paris")["assistant"]
    booking.network.heal()
    assert anna.chat("resume")["options"]


def test_preferences_hold_across_threads_until_erased(anna):
    liked = {"home_airport": "Zurich", "cabin": "business", "language": "zh"}
    anna.command({"type": "set_preferences", "preferences": liked})
    anna.thread = "another"
    reply = anna.start("book_flight", destination="London")
    assert reply["language"] == "zh"
    assert {(o["origin"], o["cabin"]) for o in reply["options"]} == {("Zurich", "business")}
    anna.request("DELETE", "/api/me/preferences")
    assert not any(anna.request("GET", "/api/me/preferences").json().values())
