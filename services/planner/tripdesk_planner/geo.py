"""Distances, and the shifted coordinate systems of Chinese maps. Inside, all is WGS-84."""

import math
from typing import Literal, Protocol

Point = tuple[float, float]
"""Latitude, then longitude."""
Coordinates = Literal["wgs84", "gcj02", "bd09"]

EARTH_KM = 6371.0088
_KRASOVSKY_RADIUS, _KRASOVSKY_ECCENTRICITY = 6378245.0, 0.006693421622965943
_BAIDU_WAVE = math.pi * 3000 / 180


class Located(Protocol):
    @property
    def lat(self) -> float: ...
    @property
    def lon(self) -> float: ...


def km_between(a: Located, b: Located) -> float:
    return point_km((a.lat, a.lon), (b.lat, b.lon))


def point_km(a: Point, b: Point) -> float:
    lat1, lat2 = math.radians(a[0]), math.radians(b[0])
    across = math.sin(math.radians(b[1] - a[1]) / 2) ** 2 * math.cos(lat1) * math.cos(lat2)
    return 2 * EARTH_KM * math.asin(min(1, math.sqrt(math.sin((lat2 - lat1) / 2) ** 2 + across)))


def to_gcj02(lat: float, lon: float) -> Point:
    """The published approximation of the shift, good to a few metres."""
    if not (0.8 < lat < 55.9 and 72 < lon < 137.9):
        return lat, lon
    x, y = lon - 105, lat - 35

    def waves(value: float, *terms: tuple[float, float]) -> float:
        return sum(size * math.sin(value * math.pi * rate) for size, rate in terms) * 2 / 3

    common = waves(x, (20, 6), (20, 2)) + 0.1 * x * y
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.2 * math.sqrt(abs(x)) + common
    north += waves(y, (20, 1), (40, 1 / 3), (160, 1 / 12), (320, 1 / 30))
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * math.sqrt(abs(x)) + common
    east += waves(x, (20, 1), (40, 1 / 3), (150, 1 / 12), (300, 1 / 30))
    flat = 1 - _KRASOVSKY_ECCENTRICITY * math.sin(math.radians(lat)) ** 2
    meridian = _KRASOVSKY_RADIUS * (1 - _KRASOVSKY_ECCENTRICITY) / flat**1.5
    parallel = _KRASOVSKY_RADIUS / math.sqrt(flat) * math.cos(math.radians(lat))
    return lat + math.degrees(north / meridian), lon + math.degrees(east / parallel)


def to_wgs84(lat: float, lon: float, system: Coordinates) -> Point:
    if system == "wgs84":
        return lat, lon
    if system == "bd09":
        x, y = lon - 0.0065, lat - 0.006
        radius = math.hypot(x, y) - 0.00002 * math.sin(y * _BAIDU_WAVE)
        angle = math.atan2(y, x) - 0.000003 * math.cos(x * _BAIDU_WAVE)
        lat, lon = radius * math.sin(angle), radius * math.cos(angle)
    guess = lat, lon
    for _ in range(2):
        shifted = to_gcj02(*guess)
        guess = guess[0] + lat - shifted[0], guess[1] + lon - shifted[1]
    return round(guess[0], 6), round(guess[1], 6)
