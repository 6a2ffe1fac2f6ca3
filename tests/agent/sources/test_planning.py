import pytest

from tripdesk_agent.sources.planning import inquiries


@pytest.mark.parametrize(
    ("question", "order"),
    [
        ("When does the gate close?", ["policy", "files", "web"]),
        ("Do I get a refund if there is a strike?", ["policy", "files"]),
        ("What is the fee for changing a flight?", ["policy", "files"]),
        ("Can tickets be changed?", ["policy", "files"]),
        ("我上传的保单保不保牙科？", ["files", "policy"]),
    ],
)
def test_one_question_goes_whole_to_each_source_that_may_answer_it(question, order):
    assert [(i.source, i.question) for i in inquiries(question)] == [(s, question) for s in order]


@pytest.mark.parametrize(
    ("question", "ours", "theirs"),
    [
        ("Can I bring a pet, and do I need a visa?", "Can I bring a pet", "do I need a visa?"),
        ("明天巴黎天气怎么样，另外行李能带几件", "行李能带几件", "明天巴黎天气怎么样"),
    ],
)
def test_two_questions_each_go_to_their_own_source(question, ours, theirs):
    needed = {i.source: i.question for i in inquiries(question) if i.needed}
    assert needed == {"policy": ours, "web": theirs}
