import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.policy.samples import pieces
from tripdesk_policy.language import sentences, weight
from tripdesk_policy.reading.blocks import Block
from tripdesk_policy.reading.splitting import PASSAGE_WEIGHT, chunks, split

PROSE = st.lists(st.sampled_from(["Fee", "bag ", "退票", ". ", "。", "? ", "，", "1.5", "x" * 300]))


def test_short_sections_are_not_merged_with_each_other():
    found = pieces("a.md", "# Rules\n## Pets\nCats fly.\n\nDogs too.\n## Bags\nOne bag.")
    assert [(piece.section, piece.text) for piece in found] == [
        ("Rules > Pets", "Cats fly.\nDogs too."),
        ("Rules > Bags", "One bag."),
    ]


@pytest.mark.parametrize(
    "faq",
    [
        "1. Can I get an invoice?\n\nYes, for 90 days.\n\n2. Can I reconfirm?\n\nNo need.",
        "1. Can I get an invoice? Yes, for 90 days.\n2. Can I reconfirm? No need.",
        "Can I get an invoice?\nYes, for 90 days.\nCan I reconfirm?\nNo need.",
        "Q: Can I get an invoice?\nA: Yes, for 90 days.\nQ: Can I reconfirm?\nA: No need.",
    ],
)
@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_in_a_faq_a_question_stays_with_its_answer_alone(name, faq):
    first, second = pieces(name, f"INVOICES\n\n{faq}")
    assert "invoice?" in first.text and "90 days" in first.text and "reconfirm" not in first.text
    assert "reconfirm?" in second.text and "No need" in second.text
    assert second.section.startswith("INVOICES")


def test_a_heading_with_nothing_under_it_is_not_lost():
    assert [p.text for p in pieces("a.md", "# No pets allowed")] == ["No pets allowed"]


def test_abbreviations_and_decimals_do_not_end_a_sentence():
    text = "See No. 4 of the U.S. Code. It costs 1.5 francs. 可以。不行！"
    assert [text[a:b] for a, b in sentences(text)] == [
        "See No. 4 of the U.S. Code.",
        "It costs 1.5 francs.",
        "可以。",
        "不行！",
    ]


@given(PROSE.map("".join))
def test_chunks_lose_nothing(text):
    assert "".join(text[a:b] for a, b in chunks(text)).replace(" ", "") == text.replace(" ", "")


@given(st.lists(PROSE.map(lambda parts: "".join([*parts, "."]).strip()), max_size=8))
def test_passages_are_bounded_and_lose_nothing(paragraphs):
    found = split([Block(text) for text in paragraphs])
    assert all(weight(piece.text) <= PASSAGE_WEIGHT for piece in found)
    assert "".join("".join(p.text for p in found).split()) == "".join("".join(paragraphs).split())
