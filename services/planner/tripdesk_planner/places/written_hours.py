"""Opening hours written in Chinese, as AMap and spreadsheets give them, in OpenStreetMap syntax.

Text that is not wholly understood gives None: wrong hours are worse than unknown ones.
"""

import re
import unicodedata

from tripdesk_planner.places.hours import MAX_LENGTH, readable

_DAYS = dict(zip("一二三四五六日天", ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su", "Su"), strict=True))
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MONTH = r"(?<![\d:])(1[0-2]|0?[1-9])"
_REWRITES = [
    (r"\(?(?:最晚进入|停止入[园馆场]|停止售票)(?:时间)?:? ?\d\d?:\d\d\)?", ""),
    (r"\(?\d\d?:\d\d ?(?:停止入[园馆场]|停止售票)\)?", ""),
    (r"\(?(?:法定)?节假日除外\)?|全年|每[天日]|每(?=周)|all year|daily", ""),
    (r"(?:全天)?(?:闭馆|闭园|关闭|不开放|休息)", " off"),
    (r"全天|24小时", " 00:00-24:00"),
    (r"开放|营业|次日", ""),
    (r"\s*[至到~–—-]\s*", "-"),
    (r"、", ","),
    (r"(?<!\d)(\d:\d\d)", r"0\1"),
    (r"(?<=:\d\d) +(?=\d\d:)", ","),
    (r"(?<=:\d\d)[, ]+(?=[A-Z])", "; "),
    (r"(?<=[a-z]):? *(?=\d\d:)", " "),
]


def osm_hours(text: str) -> str | None:
    text = unicodedata.normalize("NFKC", text[: MAX_LENGTH + 1]).replace("。", ";")
    text = re.sub(r"(?:每?周|星期)([一二三四五六日天])", lambda m: _DAYS[m[1]], text)
    text = re.sub(
        rf"{_MONTH}[/月-](\d\d?)(?![\d:])日?",
        lambda m: f"{_MONTHS[int(m[1]) - 1]} {int(m[2]):02} ",
        text,
    )
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.I if "daily" in pattern else 0)
    text = "; ".join(" ".join(rule.split()) for rule in text.split(";") if rule.strip())
    return text if re.search(r"\d:\d", text) and readable(text) else None
