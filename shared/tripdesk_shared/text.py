"""Bytes of a user's file as text."""

from charset_normalizer import from_bytes

from tripdesk_shared.errors import Invalid

# What editors and spreadsheets write for Chinese and English. With every encoding allowed, a short
# GBK file is taken for Big5 and a Western one for a Baltic code page.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "gb18030", "cp1252"]


def decode(content: bytes) -> str:
    # At the usual threshold, a short price list full of € or é is too odd for its own encoding.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=1)
    # Matches come best first, but UTF-8 that mixes accents and Chinese can score below mojibake.
    match = max(matches, key=lambda match: match.encoding == "utf_8", default=None)
    if match is None:
        raise Invalid(
            "The file is not text in UTF-8, UTF-16, GBK or Windows-1252. Save it as UTF-8.",
            code="unreadable_text",
        )
    return str(match)
