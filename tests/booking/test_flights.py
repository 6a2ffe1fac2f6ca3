import pytest

from tests.booking.running import amount, book, cancel, change, lines


def mark(desk, booking, status, leg=0, expect=200, **fields):
    flown = booking["legs"][leg]
    path, day = f"/api/flights/{flown['flight_no']}/status", flown["departure"][:10]
    return desk.person(role="staff").post(path, expect, date=day, status=status, **fields)


def news(me):
    return me.get("/api/trips/context")["notices"]


def test_travellers_of_a_delayed_flight_are_told_once(desk):
    me, other = desk.person(), desk.person()
    ticket = me.book(me.flight(10))
    other.book(other.flight(11))
    for _ in range(2):
        assert mark(desk, ticket, "delayed", delay_minutes=95, reason="Fog")["bookings"] == 1

    context = me.get("/api/trips/context")
    [notice], [booking] = context["notices"], context["bookings"]
    assert (notice["kind"], notice["booking_id"]) == ("flight_delayed", ticket["id"])
    assert all(words in notice["text"] for words in ("95 minutes", "08:40", "Fog"))
    assert (booking["disrupted"], booking["start"][11:16], news(other)) == (True, "08:40", [])

    other.post("/api/notices/seen", 204, ids=[notice["id"], "nonsense"])
    assert news(me) == [notice]
    me.post("/api/notices/seen", 204, ids=[notice["id"]])
    assert (news(me), me.get("/api/notices")["items"]) == ([], [{**notice, "seen": True}])


def test_status_is_that_of_the_callers_own_departure_or_the_next(sqlite_desk):
    me = sqlite_desk.person()
    ticket = me.book(me.flight(10))
    mark(sqlite_desk, ticket, "delayed", delay_minutes=30)
    own = me.get("/api/flights/aq 101")
    assert (own["status"], own["scheduled_departure"], own["bookings"]) == (
        "delayed",
        ticket["start"],
        None,
    )
    following = sqlite_desk.person().get("/api/flights/AQ101")
    assert (following["status"], following["date"]) == ("scheduled", sqlite_desk.day(1))
    assert sqlite_desk.person(role="staff").get("/api/flights")["items"] == [{**own, "bookings": 1}]
    assert me.get("/api/flights/ZZ9", 404)["code"] == "unknown_flight"


def test_only_staff_mark_flights_and_a_delay_needs_its_length(sqlite_desk):
    me = sqlite_desk.person()
    me.post("/api/flights/AQ101/status", 403, date=sqlite_desk.day(3), status="cancelled")
    me.get("/api/flights", 403)
    assert "delay_minutes" in mark(sqlite_desk, me.flight(3), "delayed", expect=422)["detail"]


@pytest.mark.parametrize("status", ["delayed", "cancelled"])
def test_a_disruption_waives_the_fare_rule_until_it_is_used(sqlite_desk, status):
    me = sqlite_desk.person()
    light = me.book(me.flight(10))
    mark(sqlite_desk, light, status, delay_minutes=200)
    assert lines(me.quote(cancel(light))) == {"refund": -amount(light["total"])}
    business = me.flight(11, cabin="business")
    extra = amount(business["price"]) - amount(light["total"])
    assert lines(me.quote(change(light, business))) == {"difference": extra}

    quote = me.quote(change(light, me.flight(11, fare="light", sort="price_desc")))
    assert (amount(quote["total"]), quote["lines"][0]["rule"]) == (0, "disruption")
    [rebooked] = me.commit(quote)
    assert (rebooked["disrupted"], news(me), amount(me.quote(cancel(light))["total"])) == (
        False,
        [],
        0,
    )


def test_a_seat_bought_on_a_late_flight_has_no_waiver(sqlite_desk):
    me = sqlite_desk.person()
    mark(sqlite_desk, me.flight(10), "delayed", delay_minutes=20)
    assert not me.book(me.flight(10))["disrupted"]


def test_a_cancelled_flight_is_not_sold_until_it_is_restored(desk):
    me = desk.person()
    offer = me.flight(10)
    ticket, pending = me.book(offer), me.quote(book(offer))
    mark(desk, ticket, "cancelled")
    assert me.flight(10)["legs"] != offer["legs"]
    assert me.commit(pending, 409)["code"] == "sold_out"
    refund = me.quote(cancel(ticket))
    mark(desk, ticket, "scheduled")
    assert ([n["kind"] for n in news(me)], me.bookings()) == (["flight_restored"], [ticket])
    assert me.commit(refund, 409)["code"] == "repriced"


def test_a_cancelled_flight_is_refunded_after_its_day(desk):
    me = desk.person()
    ticket = me.book(me.flight(10))
    mark(desk, ticket, "cancelled")
    desk.wait(days=30)
    assert [booking["id"] for booking in me.bookings(upcoming=True)] == [ticket["id"]]
    assert amount(me.quote(cancel(ticket))["total"]) == -amount(ticket["total"])


def test_mending_takes_the_next_flight_free_and_moves_the_room(sqlite_desk):
    me = sqlite_desk.person()
    last = me.book(me.flight(10, depart_after="20:00"))
    me.book(me.hotel(10, 13))
    assert me.propose("mend", 409, booking_id=last["id"])["code"] == "nothing_to_change"
    mark(sqlite_desk, last, "cancelled")
    quote = me.propose("mend", booking_id=last["id"])
    flight, room = me.commit(quote)
    assert (flight["start"][:16], flight["cabin"]) == (f"{sqlite_desk.day(11)}T07:05", "economy")
    assert (room["start"], room["end"]) == (sqlite_desk.day(11), sqlite_desk.day(14))
    assert all(amount(line["amount"]) <= 0 for line in quote["lines"] if line["item"] == 0)


def test_mending_a_delay_takes_a_flight_that_lands_sooner_or_refits_around_it(sqlite_desk):
    me = sqlite_desk.person()
    ticket, car = me.book(me.flight(10)), me.book(me.car(10, 12, pickup_time="08:30"))
    mark(sqlite_desk, ticket, "delayed", delay_minutes=60)
    [item] = me.propose("mend", booking_id=ticket["id"])["items"]
    assert (item["before"]["id"], item["after"]["start"][11:16]) == (car["id"], "09:30")
    mark(sqlite_desk, ticket, "delayed", delay_minutes=600)
    assert (
        me.propose("mend", booking_id=ticket["id"])["items"][0]["after"]["start"][11:16] == "09:20"
    )


def test_a_delay_that_breaks_a_connection_is_mended(sqlite_desk):
    me = sqlite_desk.person()
    ticket = me.book(me.flight(10, "Basel", "Lijiang"))
    mark(sqlite_desk, ticket, "delayed", delay_minutes=1400)
    [mended] = me.commit(me.propose("mend", booking_id=ticket["id"]))
    assert (mended["city"], mended["disrupted"]) == ("Lijiang", False)
