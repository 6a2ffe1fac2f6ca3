"""Times on the clock."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tripdesk_agent.understanding.parsing.numbers import CHINESE, ENGLISH, whole
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance, blanked

_HOUR = rf"(?P<hour>(?<![\d.:])\d\d?(?!\d)|{ENGLISH})"
_MINUTE = r"(?P<minute>[0-5]\d)(?!\d)"
_HALF = r"(?: ?(?P<half>[ap]\.?m\b\.?)| (?:in the |at )(?P<part>morning|afternoon|evening|night))"
_PERIOD = (
    r"(?:(?P<period>凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里|早|晚|"
    r"morning|afternoon|evening|night) ?)?"
)
_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<share>half|quarter) (?P<side>past|to) {_HOUR}{_HALF}?",
        rf"(?<=at )(?P<share>half) {_HOUR}{_HALF}?",
        rf"{_PERIOD}(?P<hour>(?<![\d.:])\d\d?):{_MINUTE}(?::00)?{_HALF}?",
        rf"{_HOUR}(?:[. ]{_MINUTE}| (?P<share>thirty))?(?: ?o[ \"]?clock)?{_HALF}",
        rf"{_PERIOD}{_HOUR} ?o[ \"]?clock",
        rf"(?P<hour>{ENGLISH})[ -](?P<share>thirty|fifteen|forty[ -]five)\b",
        rf"{_PERIOD}(?P<hour>(?<![\d.:])\d\d?|{CHINESE})点(?:钟|整|(?P<share>半|一刻)|"
        rf"(?P<minute>[0-5]?\d(?![\d个人位张])|[零二三四五]?十[一二三四五六七八九]?)分?)?",
        rf"(?:(?<=\bat )|(?<=after )|(?<=before )|(?<=around )){_HOUR}(?:[.h]{_MINUTE})?"
        r"(?= ?(?:$|[,;?!\x00]|\.(?!\d)|(?:on|and|please|to|from|if|instead|one)\b))",
        r"\b(?P<word>noon|midday|midnight|lunch ?time|middle of the day)\b",
        r"(?:(?<=before )|(?<=after )|(?<=around ))(?P<word>lunch|dinner|work)\b",
        r"(?P<word>中午|午饭|晚饭|下班)(?=[以之]?[前后]|左右)",
    )
]
_LATE = ("pm", "p.m", "afternoon", "evening", "night", "下午", "傍晚", "晚", "夜")
_NAMED_HOURS = {"midnight": 0, "work": 17, "下班": 17, "dinner": 19, "晚饭": 19}
_MINUTES = {
    "half": 30,
    "thirty": 30,
    "半": 30,
    "quarter": 15,
    "fifteen": 15,
    "forty five": 45,
    "forty-five": 45,
    "一刻": 15,
}


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0
    exact: bool = True
    """False for "at 9", which may be either half of the day."""

    def __str__(self) -> str:
        # Few people mean four in the morning by "at 4".
        late = not self.exact and 1 <= self.hour <= 5
        return f"{self.hour + 12 * late:02}:{self.minute:02}"

    def fits(self, hour: int, minute: int) -> bool:
        hours = (self.hour,) if self.exact else (self.hour, self.hour + 12)
        return hour in hours and self.minute in (minute, 0)


def find_times(said: Utterance, free: str) -> Iterator[Mention]:
    for pattern in _PATTERNS:
        for match in list(pattern.finditer(free)):
            groups = {name: text for name, text in match.groupdict().items() if text}
            try:
                clock = _clock(groups, said.text[: match.start()])
            except ValueError:
                continue
            free = blanked(free, [match.span()])
            yield Mention("time", *match.span(), clock)


def _clock(groups: dict[str, str], before: str) -> Clock:
    if "word" in groups:
        return Clock(_NAMED_HOURS.get(groups["word"], 12))
    half = groups.get("half") or groups.get("part") or groups.get("period") or ""
    if groups["hour"] == "一" and len(half) < 2 and "share" not in groups:
        raise ValueError("一点 means 'a little'")
    if not half and before.endswith(("晚", "tonight ", "tonight at ", "evening at ")):
        half = "pm"
    hour = whole(groups["hour"])
    minute = (
        whole(groups["minute"]) if "minute" in groups else _MINUTES.get(groups.get("share", ""), 0)
    )
    if hour > 24 or minute > 59:
        raise ValueError("no such time")
    if hour < 12 and (half.startswith(_LATE) or (half == "中午" and hour < 3)):
        hour += 12
    elif hour == 12 and half.startswith(("am", "a.m", "凌晨")):
        hour = 0
    if groups.get("side") == "to":
        hour, minute = hour - 1, 60 - minute
    return Clock(hour % 24, minute, bool(half) or hour > 12 or groups["hour"].startswith("0"))
