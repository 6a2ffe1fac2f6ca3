from concurrent.futures import ThreadPoolExecutor

import pytest

from tripdesk_booking.cases.reuse import without_personal_details


def answered(desk, summary, answer="Done.", **fields):
    case = desk.person().post("/api/cases", summary=summary, **fields)
    return desk.person(role="staff").patch(
        f"/api/cases/{case['id']}", answer=answer, status="closed"
    )


def test_a_case_goes_to_its_team_and_the_answer_comes_back_to_its_thread(desk):
    me, staff = desk.person(), desk.person(role="staff")
    booking = me.book(me.flight(10))
    asked = {"category": "refund_dispute", "booking_ids": [booking["id"].lower()], "thread_id": "t"}
    case = me.post("/api/cases", summary="退款少了 {50} 法郎", **asked)
    assert (case["status"], case["booking_ids"], case["owner_id"]) == (
        "open",
        [booking["id"]],
        me.id,
    )
    assert case["team"] == me.get("/api/cases/team", category="refund_dispute")["code"] == "refunds"
    assert staff.get("/api/cases", status="open", team="refunds")["items"][0] == case

    path = f"/api/cases/{case['id']}"
    for _ in range(2):
        assert staff.patch(path, answer="已补退 {50}。")["status"] == "answered"
    [notice] = me.get("/api/notices", unseen=True)["items"]
    assert (notice["kind"], notice["thread_id"], notice["case_id"]) == (
        "case_answered",
        "t",
        case["id"],
    )
    assert notice["text_zh"].endswith("已补退 {50}。")
    assert me.patch(path, status="closed")["answer"] == "已补退 {50}。"


def test_a_key_opens_one_case_for_each_owner(desk):
    me, other = desk.person(), desk.person()

    def open_one(person, **key):
        return person.post("/api/cases", summary="Help", **key)["id"]

    with ThreadPoolExecutor(10) as pool:
        ids = set(pool.map(lambda _: open_one(me, idempotency_key="k"), range(10)))
    assert {case["id"] for case in me.get("/api/cases")["items"]} == ids
    assert len({*ids, open_one(other, idempotency_key="k"), open_one(me), open_one(me)}) == 4


def test_a_traveller_sees_and_names_only_what_is_theirs(sqlite_desk):
    me, other = sqlite_desk.person(), sqlite_desk.person()
    booking = me.book(me.flight(10))
    path = f"/api/cases/{me.post('/api/cases', summary='Mine')['id']}"
    other.get(path, 404)
    other.patch(path, 404, status="closed")
    other.post("/api/cases", 404, summary="Theirs", booking_ids=[booking["id"]])
    assert other.get("/api/cases")["items"] == []
    me.patch(path, 403, answer="Refund me")
    me.get(f"{path}/similar", 403)
    me.get(f"{path}/draft", 403)


def test_bad_cases_and_updates_are_refused(desk):
    me, staff = desk.person(), desk.person(role="staff")
    for summary in (" ", "a\0", "x" * 20_001):
        me.post("/api/cases", 422, summary=summary)
    broken = me.desk.http.post(
        "/api/cases",
        content=rb'{"summary": "a", "who": "\ud800"}',
        headers={**me.headers, "Content-Type": "application/json"},
    )
    assert broken.status_code == 422
    path = f"/api/cases/{me.post('/api/cases', summary='Help')['id']}"
    assert "customer_care" in staff.patch(path, 422, team="nobody")["detail"]
    assert staff.get(f"{path}/draft", 409)["code"] == "not_answered"


def test_similar_closed_cases_are_found_in_either_language(desk):
    pairs = {
        "Can I take my cello into the cabin?": "May a cello travel in the cabin with me?",
        "我的滑雪板托运后损坏了": "托运的滑雪板被压损坏怎么办",
    }
    closed = {new: answered(desk, old) for old, new in pairs.items()}
    answered(desk, "Is breakfast served early?")
    for summary, expected in closed.items():
        case = desk.person().post("/api/cases", summary=summary)
        assert desk.person(role="staff").get(f"/api/cases/{case['id']}/similar")["items"] == [
            expected
        ]


def test_a_draft_keeps_the_answer_and_drops_the_person(sqlite_desk):
    me, staff = sqlite_desk.person(name="Ada Lindqvist"), sqlite_desk.person(role="staff")
    booking = me.book(me.flight(10), travellers=["王小明"])
    summary = f"Can 王小明 bring a kayak on {booking['id']}?\nCall +41 79 555 01 23."
    case = me.post("/api/cases", summary=summary, booking_ids=[booking["id"]], who="Bo and the dog")
    answer = "Dear ADA, Bo may bring the kayak and a paddle for CHF 120.00 from 2031-02-01."
    staff.patch(f"/api/cases/{case['id']}", answer=answer)
    assert staff.get(f"/api/cases/{case['id']}/draft") == {
        "question": "Can [removed] bring a kayak on [removed]? Call [removed].",
        "answer": answer.replace("ADA", "[removed]").replace("Bo", "[removed]"),
    }


@pytest.mark.parametrize(
    "detail",
    [
        "ada.l+x@example.org",
        "13812345678",
        "11010519491231002X",
        "3442 587242",
        "E12345678",
        "C-Q9VBZN",
        "Mr Tom Reed",
    ],
)
def test_contacts_and_numbers_are_removed_from_chinese_text_too(detail):
    assert without_personal_details(f"请联系{detail}，23 公斤", [], "#") == "请联系#，23 公斤"
