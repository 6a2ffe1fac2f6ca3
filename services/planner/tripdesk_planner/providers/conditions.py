"""Any provider's word or code for the weather, in the planner's own terms."""

import re
from typing import Literal

from tripdesk_planner.words import data_file
from tripdesk_shared.contracts.planner import Weather


def described(
    source: Literal["qweather", "amap", "open-meteo"],
    condition: str | int,
    low: float | None,
    high: float | None,
) -> Weather:
    known = data_file("weather")
    matches = (
        entry
        for entry in known
        if (
            re.search(entry["text"], condition)
            if isinstance(condition, str)
            else condition in entry["wmo"]
        )
    )
    entry = next(matches, known[-1])
    english, chinese = entry["words"]
    return Weather(
        summary=english, summary_zh=chinese, wet=entry["wet"], low_c=low, high_c=high, source=source
    )
