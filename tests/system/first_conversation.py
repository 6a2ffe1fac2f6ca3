"""The conversation that the README shows, for a traveller who holds three flights."""

from decimal import Decimal

CHINESE = (
    "帮我查一下从北京飞上海的航班",
    "我要退掉第三张票",
    "y",
    "附近有什么推荐的酒店？",
    "订第一个",
    "好的",
    "退票要收手续费吗",
)
ENGLISH = (
    "Find me flights from Beijing to Shanghai",
    "I want to cancel my third ticket",
    "y",
    "Any hotels you would recommend nearby?",
    "Book the first one",
    "yes",
    "Is there a fee for cancelling a ticket?",
)


def hold_first_conversation(traveller, words, *, with_fee=True):
    search, cancel, agree, nearby, pick, agree_again, question = words
    *kept, third = traveller.bookings()
    assert len(kept) == 2

    flights = traveller.say(search)
    assert flights["language"] == ("zh" if words is CHINESE else "en")
    assert {(o["origin"], o["city"]) for o in flights["options"]} == {("Beijing", "Shanghai")}

    card = traveller.say(cancel)
    assert [item["before"]["id"] for item in card["approval"]["items"]] == [third["id"]]
    # A ticket that was bought just now is still free to cancel.
    fees = [line for line in card["approval"]["lines"] if line["kind"] == "cancel_fee"]
    assert [line["amount"] for line in fees] == [third["terms"]["cancel_fee"]] * with_fee
    charged = [Decimal(line["amount"]["amount"]) for line in fees]
    refund = Decimal(third["total"]["amount"]) - sum(charged)
    assert Decimal(card["approval"]["total"]["amount"]) == -refund
    for amount in (*charged, refund):
        assert f"{amount:.2f}" in card["assistant"].replace(",", "")
    assert traveller.bookings()[2]["status"] == "confirmed"

    traveller.say(agree)
    assert [b["status"] for b in traveller.bookings()] == ["confirmed", "confirmed", "cancelled"]

    hotels = traveller.say(nearby)["options"]
    assert {(o["kind"], o["city"]) for o in hotels} == {("hotel", third["city"])}
    assert traveller.say(pick)["approval"]["kind"] == "quote"
    [stay] = traveller.say(agree_again)["bookings"]
    assert (stay["title"], stay["status"]) == (hotels[0]["title"], "confirmed")
    assert stay["id"] in [booking["id"] for booking in traveller.bookings()]

    answer = traveller.say(question)
    assert answer["citations"]
    assert answer["approval"] is None
