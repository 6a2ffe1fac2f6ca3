"""AMap's places, where the operator's catalogue has no such city or no such place."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from tripdesk_planner.places.catalogue import Catalogue
from tripdesk_planner.places.gazetteer import describe_city
from tripdesk_planner.providers import amap
from tripdesk_planner.providers.calls import Calls

MAX_LOOK_UPS = 10


async def outside_catalogue(calls: Calls, name: str) -> Catalogue | None:
    [district] = await calls.together([amap.district(calls, name)])
    if district is None or not (sights := await amap.sights(calls, district.code)):
        return None
    city = await asyncio.to_thread(describe_city, district.name, district.centre)
    return Catalogue(replace(city, aliases=(*city.aliases, name)), sights)


async def with_places_named(calls: Calls, catalogue: Catalogue, names: Sequence[str]) -> Catalogue:
    city, names = catalogue.city, names[:MAX_LOOK_UPS]
    if city.country != "CN":
        return catalogue
    found = await calls.together(amap.look_up(calls, city.name_zh, name) for name in names)
    # AMap always offers its nearest match. Only one that holds the name asked for is that place.
    nearest = Catalogue(city, filter(None, found))
    new = [replace(site, fame=0) for site in map(nearest.names.find, names) if site]
    return Catalogue(city, [*catalogue.sites, *new]) if new else catalogue
