"""Places from OpenStreetMap data: Overpass JSON or XML, GeoJSON, or one JSON object a line."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from statistics import fmean
from typing import Any
from xml.etree import ElementTree

from tripdesk_planner.geo import Point
from tripdesk_planner.places.from_table import MAX_NAME, MAX_PLACES, Read
from tripdesk_planner.places.hours import readable
from tripdesk_planner.places.site import Site, site_id
from tripdesk_planner.words import data_file
from tripdesk_shared.errors import Invalid, TooLarge

Tags = dict[str, str]

_OTHER_NAMES = re.compile(r"(?:alt|short|official|int|loc)_name(?::\w+)?|name:(?:zh.*|sv|de|fr)")
_INDOORS = ("museum", "gallery", "aquarium", "place_of_worship", "library", "arts_centre")


class BadMap(Invalid):
    code = "bad_map_data"


class PlaceMap:
    def __init__(self, text: str) -> None:
        self._features: list[tuple[Point, Tags]] = []
        self._skipped = 0
        for element in _xml_elements(text) if text.startswith("<") else _json_elements(text):
            point, tags = _point(element), _tags(element)
            if point and tags.get("name") and not tags.keys() & {"highway", "railway", "route"}:
                self._features.append((point, tags))
            else:
                self._skipped += 1
        if len(self._features) > MAX_PLACES:
            raise TooLarge(f"The file has more than {MAX_PLACES:,} named places.")

    def points(self) -> list[Point]:
        return [point for point, _ in self._features]

    def read(self, currency: str) -> Read:
        sites = [_site(point, tags, currency) for point, tags in self._features]
        unread = [
            site.name
            for site, (_, tags) in zip(sites, self._features, strict=True)
            if tags.get("opening_hours") and not site.hours
        ]
        warning = (
            f"Hours that cannot be read stay unknown ({len(unread)}): {', '.join(unread[:10])}."
        )
        return Read(sites, self._skipped, [warning] if unread else [])


def _json_elements(text: str) -> Iterator[dict[str, Any]]:
    decoder, gap, position = json.JSONDecoder(), re.compile(r"[\s\x1e]*"), 0
    while (position := gap.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise BadMap(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
        except (RecursionError, ValueError):
            raise BadMap("The JSON is nested too deeply, or holds an endless number.") from None
        if isinstance(value, dict):
            value = value.get("elements", value.get("features", value))
        yield from (
            e for e in (value if isinstance(value, list) else [value]) if isinstance(e, dict)
        )


def _xml_elements(text: str) -> Iterator[dict[str, Any]]:
    if "<!DOCTYPE" in text:
        raise BadMap("OpenStreetMap XML has no DOCTYPE; this file has one.")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise BadMap(f"The XML is not valid: {error}.") from None
    nodes = {node.get("id"): node.attrib for node in root.iter("node")}
    for element in root:
        if tags := {tag.get("k"): tag.get("v") for tag in element.iter("tag")}:
            outline = [nodes.get(ref.get("ref")) for ref in element.iter("nd")]
            centre = [centre.attrib for centre in element.iter("center")]
            yield {**element.attrib, "tags": tags, "geometry": centre or outline}


def _point(element: dict[str, Any]) -> Point | None:
    """A node's position, or the middle of a way's or a shape's."""
    shape = element.get("center") or element.get("geometry") or element.get("bounds")
    try:
        points = list(_positions(element if "lat" in element else shape))
    except (TypeError, ValueError, KeyError, RecursionError, OverflowError):
        return None
    if not points or not all(abs(lat) <= 90 and abs(lon) <= 180 for lat, lon in points):
        return None
    return round(fmean(p[0] for p in points), 7), round(fmean(p[1] for p in points), 7)


def _positions(shape: Any) -> Iterator[Point]:
    match shape:
        case {"lat": lat, "lon": lon} | [float() | int() as lon, lat, *_]:
            yield float(lat), float(lon)
        case {"minlat": south, "minlon": west, "maxlat": north, "maxlon": east}:
            yield from ((float(south), float(west)), (float(north), float(east)))
        case {"coordinates": parts} | ([*_] as parts):
            if parts and isinstance(parts[0], int | float):
                yield from _positions(parts)
            elif isinstance(parts, list):
                for part in parts:
                    yield from _positions(part)


def _tags(element: dict[str, Any]) -> Tags:
    tags: Tags = {}
    properties = element.get("properties")
    nested = properties.get("tags") if isinstance(properties, dict) else None
    for layer in (element.get("tags"), nested, properties, element):
        if isinstance(layer, dict):
            tags |= {key: _clean(v) for key, v in layer.items() if key and isinstance(v, str) and v}
    return tags


def _clean(value: str) -> str:
    return " ".join(re.sub("[\x00\ud800-\udfff]", "", value).split())


def _site(point: Point, tags: Tags, currency: str) -> Site:
    rules = data_file("categories")["osm"]
    has = {f"{key}={value}" for key, values in tags.items() for value in (*values.split(";"), "*")}
    category, fame, minutes, free = next(rule for tag, rule in rules.items() if tag in has)
    if fame:
        fame += 0.08 * ("wikipedia" in tags) + 0.05 * ("wikidata" in tags)
    name, hours = tags["name"][:MAX_NAME], tags.get("opening_hours", "")
    others = [n for key, v in tags.items() if _OTHER_NAMES.fullmatch(key) for n in v.split(";")]
    return Site(
        site_id(name),
        name,
        tags.get("name:en", name)[:MAX_NAME],
        (tags.get("name:zh-Hans") or tags.get("name:zh", name))[:MAX_NAME],
        *point,
        category=category,
        source="osm",
        aliases=tuple(other[:MAX_NAME] for other in others[:20]),
        hours=hours if hours and readable(hours) else None,
        price=_price(tags, currency, free),
        minutes=minutes,
        least_minutes=max(15, minutes * 2 // 3 // 5 * 5),
        fame=round(fame, 3),
        indoor="shop" in tags or any(tags.get(key) in _INDOORS for key in ("tourism", "amenity")),
        reserve=tags.get("reservation") == "required",
    )


def _price(tags: Tags, currency: str, usually_free: bool) -> Decimal | None:
    if charge := re.match(rf"(\d{{1,7}}(?:\.\d\d?)?) ?{currency}", tags.get("charge", "")):
        return Decimal(charge[1])
    return Decimal(0) if tags.get("fee", "no" if usually_free else "") == "no" else None
