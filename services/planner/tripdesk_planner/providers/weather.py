"""The forecast for each day, from the first provider that has it: QWeather, AMap, Open-Meteo."""

import datetime as dt
from collections.abc import Sequence
from typing import Any

from tripdesk_planner.geo import to_gcj02
from tripdesk_planner.places.site import City
from tripdesk_planner.providers import amap
from tripdesk_planner.providers.calls import Calls, Question
from tripdesk_planner.providers.conditions import described
from tripdesk_shared.contracts.planner import Weather

Forecast = dict[dt.date, Weather]

HOUR = 3600


async def forecast(calls: Calls, city: City, dates: Sequence[dt.date], today: dt.date) -> Forecast:
    found: Forecast = {}
    for provider, reach in ((_qweather, 10), (_amap, 4), (_open_meteo, 16)):
        if any(date not in found and 0 <= (date - today).days < reach for date in dates):
            found = await provider(calls, city) | found
    return found


async def _qweather(calls: Calls, city: City) -> Forecast:
    def read(body: Any) -> Forecast:
        return {
            dt.datetime.fromisoformat(day["forecastStartTime"]).date(): described(
                "qweather",
                day["daytime"]["condition"]["text"],
                day["temperatureMin"]["value"],
                day["temperatureMax"]["value"],
            )
            for day in body["days"]
        }

    url, key = calls.settings.qweather_url, calls.settings.qweather_key
    if url is None or key is None:
        return {}
    lat, lon = to_gcj02(city.lat, city.lon) if city.country == "CN" else (city.lat, city.lon)
    question = Question(
        "qweather",
        url,
        f"/weather/v1/daily/{lat:.2f}/{lon:.2f}",
        {"days": 10, "localTime": "true", "lang": "zh"},
        HOUR,
        secret_headers={"X-QW-Api-Key": key.get_secret_value()},
    )
    return await calls.ask(question, read) or {}


async def _amap(calls: Calls, city: City) -> Forecast:
    return await amap.forecast(calls, city.name_zh) if city.country == "CN" else {}


async def _open_meteo(calls: Calls, city: City) -> Forecast:
    series = ("weather_code", "temperature_2m_min", "temperature_2m_max")

    def read(body: Any) -> Forecast:
        days = zip(*(body["daily"][name] for name in ("time", *series)), strict=True)
        return {
            dt.date.fromisoformat(date): described("open-meteo", code, low, high)
            for date, code, low, high in days
            if code is not None
        }

    if (url := calls.settings.open_meteo_url) is None:
        return {}
    query: dict[str, str | int | float] = {
        "latitude": round(city.lat, 2),
        "longitude": round(city.lon, 2),
        "daily": ",".join(series),
        "timezone": city.timezone,
        "forecast_days": 16,
    }
    return await calls.ask(Question("open-meteo", url, "/v1/forecast", query, HOUR), read) or {}
