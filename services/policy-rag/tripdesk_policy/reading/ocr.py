"""Reads a page from its picture, and tells when its text layer cannot be trusted."""

import re
import statistics
import unicodedata
from functools import cache
from typing import Any

from tripdesk_policy.language import HAN, content_words, words
from tripdesk_policy.reading.layout import Cell, Line

PIXELS = 1600

_ODD_WORD = re.compile(r"[a-z][A-Z]|[A-Za-z][\d&*^«»£§~|\\;]+[A-Za-z]|[«»^§~*]")


def is_garbled(text: str, *, scanned: bool) -> bool:
    """A broken font map gives characters nobody uses; poor OCR gives words nobody writes."""
    characters = "".join(text.split())
    if sum(map(_is_unlikely, characters)) > len(characters) * 0.15:
        return True
    latin = [word for word in text.split() if re.search("[A-Za-z]{2}", word)]
    if len(latin) < 15 or len(re.findall(f"[{HAN}]", text)) > len(latin):
        return False
    odd = sum(bool(_ODD_WORD.search(word)) for word in latin) / len(latin)
    no_common_words = len(content_words(text)) > len(words(text)) * 0.97
    return odd > (0.03 if scanned else 0.3) or (no_common_words and (scanned or odd > 0.1))


def _is_unlikely(character: str) -> bool:
    if "\u3400" <= character <= "\u9fff":
        return not (character.encode("gb2312", "ignore") or character.encode("big5", "ignore"))
    return "\x7f" < character <= "\xff" or unicodedata.category(character) in ("Co", "Cc", "So")


def read_picture(page: Any) -> list[Line]:
    """`page` is a pypdfium2 page. Positions come back in its units."""
    scale = PIXELS / max(page.get_size())
    found = _engine()(page.render(scale=scale).to_numpy())
    if not getattr(found, "txts", None):
        return []
    boxes = found.boxes / scale
    # Box heights vary too much to tell a heading by, so every line gets the same size.
    size = statistics.median(float(box[3][1] - box[0][1]) for box in boxes)
    lines: list[Line] = []
    for box, text in zip(boxes, found.txts, strict=True):
        cell = Cell(text.strip(), float(box[:, 0].min()), float(box[:, 0].max()))
        y = float(box[:, 1].mean())
        if cell.text and lines and abs(lines[-1].y - y) < size / 2:
            lines[-1].cells.append(cell)
            lines[-1].cells.sort(key=lambda cell: cell.left)
        elif cell.text:
            lines.append(Line([cell], y, size))
    return lines


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "critical"})
