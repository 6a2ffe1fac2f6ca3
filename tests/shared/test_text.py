import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tripdesk_shared.errors import Invalid
from tripdesk_shared.text import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("text", ["退票", "退票要收手续费。", "name,city\r\n和平饭店,上海\r\n"])
def test_short_chinese_text_is_read_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_western_accents_are_read_from_a_windows_file():
    text = "name,city\nHôtel du Rhône,Genève – €20"
    assert decode(text.encode("cp1252")) == text


def test_bytes_that_are_not_text_are_refused_with_advice():
    with pytest.raises(Invalid, match="UTF-8"):
        decode(bytes(range(256)) * 3 + b"\x81")


@given(
    st.lists(st.sampled_from(["Zürich", "Hôtel", "北京", "退票", "€5", "e\u0301", "100", "name"]))
)
@example(["€5", "€5", "name"])
def test_utf8_that_mixes_scripts_is_never_taken_for_anything_else(cells):
    text = ",".join(["name,city\n", *cells])
    assert decode(text.encode()) == text
