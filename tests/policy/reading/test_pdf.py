import pytest

from tests.policy.samples import at, encrypted_pdf, pdf, pieces, scanned
from tripdesk_policy.reading.blocks import Unreadable
from tripdesk_policy.reading.ocr import is_garbled

CELLS = [("Fare", "Change", "Refund"), ("Light", "CHF 60", "none"), ("Flex", "free", "full")]
TABLE = "".join(
    at(80 + 150 * x, 685 - 20 * y, cell)
    for y, row in enumerate(CELLS)
    for x, cell in enumerate(row)
)
RULES = "".join(f"{72 + 150 * x} {680 - 20 * y} 150 20 re S\n" for x in range(3) for y in range(3))


def page(number, heading, *lines):
    body = "".join(at(72, 700 - 14 * n, line) for n, line in enumerate(lines))
    margins = (
        at(72, 810, f"Alpine Air conditions, sheet {number}"),
        at(280, 30, f"Page {number} of 2"),
    )
    return margins[0] + at(72, 730, heading, size=16) + body + margins[1]


def test_pages_and_headings_are_kept_and_running_lines_dropped():
    content = pdf(
        page(1, "Pets", "A cat may travel in the cabin when it is kept in a", "closed carrier."),
        page(2, "Bags", "One bag of 23 kg is free of charge on every fare."),
    )
    assert [(p.section, p.page, p.text) for p in pieces("a.pdf", content)] == [
        ("Pets", 1, "A cat may travel in the cabin when it is kept in a closed carrier."),
        ("Bags", 2, "One bag of 23 kg is free of charge on every fare."),
    ]


@pytest.mark.parametrize("rules", ["", RULES], ids=["aligned", "ruled"])
def test_a_table_keeps_its_headings(rules):
    (piece,) = pieces("a.pdf", pdf(rules + TABLE))
    assert piece.text.splitlines() == [
        "Fare: Light; Change: CHF 60; Refund: none.",
        "Fare: Flex; Change: free; Refund: full.",
    ]


def test_a_scan_is_read_by_ocr():
    (piece,) = pieces("a.pdf", scanned(pdf(at(72, 760, "A bicycle costs 90 francs.", size=16))))
    assert ("bicycle costs 90 francs" in piece.text, piece.page) == (True, 1)


def test_a_garbled_text_layer_is_told_from_a_sound_one():
    sound = "The fee for changing a flight depends on the fare, and is charged per passenger. " * 2
    assert not is_garbled(sound, scanned=True)
    assert not is_garbled("機票改簽手續費取決於票價類型，按每位旅客收取。", scanned=True)
    assert is_garbled(sound.replace("fare", "f&re").replace("fee", "fEe"), scanned=True)
    assert is_garbled("\ue001\ue002 \ufffd\ufffd Ã¼Ã¶ 12", scanned=False)


@pytest.mark.parametrize(
    ("content", "cause"), [(encrypted_pdf(), "encrypted"), (b"%PDF-1.4 torn", "damaged")]
)
def test_an_unreadable_pdf_names_the_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        pieces("a.pdf", content)
