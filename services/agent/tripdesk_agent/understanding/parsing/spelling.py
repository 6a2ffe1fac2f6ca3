"""One spelling for what people type in many ways, with the way back to the typed words."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

HAN = "\u3400-\u9fff"
TOKEN = re.compile(r"[a-z]+|\d+|\S")
BLANK = "\x00"
"""Stands in for characters that a mention has already taken."""

_MARKS = {"。": ".", "、": ",", "—": "-", "–": "-", "−": "-", "〜": "~", "→": ">", BLANK: " "}
_MARKS |= dict.fromkeys("'’‘`´", "") | {"ø": "o", "ł": "l", "ı": "i", "đ": "d", "〇": "零"}
# Not the letters inside a code, where the U of Y9KZ6U is no "you". "2tickts" is a count and a word.
_WORD = re.compile(r"(?<![a-z\d])\d*([a-z]+)(?![a-z\d])")
_NEEDLESS_SPACE = re.compile(rf"^ +| +$|(?<= ) +|(?<=\d) +(?=[{HAN}])|(?<=[{HAN}]) +(?=\d)")


@lru_cache(maxsize=8192)
def _plain(character: str) -> str:
    if character in _MARKS:
        return _MARKS[character]
    if character.isspace():
        return ";" if character == "\n" else " "
    parts = unicodedata.normalize("NFKD", character).casefold()
    if parts.isdecimal():
        return "".join(str(int(digit)) for digit in parts)
    return "".join(
        _MARKS.get(part, part) for part in parts if unicodedata.category(part) not in ("Mn", "Cf")
    )


def plain(text: str) -> str:
    """Lower case, half width, without accents or apostrophes."""
    return "".join(map(_plain, text))


def key_of(phrase: str) -> str:
    """The form under which a name or phrase is looked up."""
    return " ".join(token for token in TOKEN.findall(plain(phrase)) if token not in "-.")


def is_han(text: str) -> bool:
    return "\u3400" <= text[:1] <= "\u9fff"


class Speller:
    """Mends slips of the finger, but only in words that carry meaning for the desk.

    Wrong letters are left alone: "cancer" and "charge" are one letter from "cancel" and "change".
    """

    def __init__(
        self,
        words: Iterable[str],
        known: Iterable[str],
        fixes: Mapping[str, str],
        simplified: Mapping[str, str],
    ) -> None:
        self._simplified = str.maketrans(dict(simplified))
        slips = {slip: word for word in sorted(words) for slip in _slips(word)}
        real = set(known)
        self._fixes = {slip: word for slip, word in slips.items() if slip not in real} | dict(fixes)

    def fold(self, typed: str) -> tuple[str, list[int]]:
        """The text to parse, and for each of its characters the index of the one typed."""
        pieces = [_plain(character) for character in typed.translate(self._simplified)]
        text = "".join(pieces)
        offsets = [index for index, piece in enumerate(pieces) for _ in piece]
        edits = [(found.span(), "") for found in _NEEDLESS_SPACE.finditer(text)]
        edits += [
            (word.span(1), self._fixes[word[1]])
            for word in _WORD.finditer(text)
            if word[1] in self._fixes and (len(word[1]) > 3 or word[0] == word[1])
        ]
        for (start, end), new in sorted(edits, reverse=True):
            text = text[:start] + new + text[end:]
            offsets[start:end] = [offsets[start]] * (len(new) - 1) + [offsets[end - 1]] * bool(new)
        return text, offsets


def _slips(word: str) -> Iterable[str]:
    if len(word) < 5:
        return
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        yield head + letter + letter + tail
        if tail:
            yield head + tail[0] + letter + tail[1:]
            if len(word) > 6 or (len(word) == 6 and letter in "aeiou"):
                yield head + tail
