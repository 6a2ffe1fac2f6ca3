"""The interface's words, in both languages."""

import json
import re
from pathlib import Path

import pytest

import tripdesk_gateway

WEB = Path(tripdesk_gateway.__file__).parent / "web"


def marks(language, name):
    words = json.loads((WEB / "words" / language / name).read_text(encoding="utf-8"))
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in words.items()}


@pytest.mark.parametrize("name", sorted(file.name for file in (WEB / "words/en").iterdir()))
def test_chinese_has_every_english_entry_with_the_same_marks_to_fill(name):
    assert marks("zh", name) == marks("en", name)
