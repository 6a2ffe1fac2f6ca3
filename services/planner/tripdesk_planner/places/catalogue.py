"""One city's places, ready to plan with."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property
from statistics import fmean, median

from tripdesk_planner.geo import km_between
from tripdesk_planner.places.from_table import PlaceTable
from tripdesk_planner.places.names import Names
from tripdesk_planner.places.site import City, Site, name_key
from tripdesk_planner.words import DATA, data_file, name_of, say

ENOUGH_SIGHTS = 20
AREAS = 4
# Degrees of latitude, some 150 metres: nobody sleeps inside the sight.
DOWN_THE_STREET = 0.0014


class Catalogue:
    def __init__(self, city: City, sites: Iterable[Site]) -> None:
        self.city = city
        self.sites = sorted(dict.fromkeys(sites), key=lambda site: (-site.fame, site.id))
        self.by_id = {site.id: site for site in self.sites}
        namesakes = {name_key(site.name): site for site in reversed(self.sites) if site.fame}
        self.sights = sorted(namesakes.values(), key=lambda site: (-site.fame, site.id))

    @cached_property
    def names(self) -> Names:
        return Names(self.city, self.sites)

    @cached_property
    def areas(self) -> list[Site]:
        """Where one might stay: the catalogue's own areas, or else where its sights cluster."""
        if own := [site for site in self.sites if site.category == "area"]:
            return own[:50]
        best = (self.sights or self.sites)[:80]
        middle = min(best, key=lambda site: sum(km_between(site, other) for other in best))
        radius = min(2.0, max(0.25, median(km_between(middle, site) for site in best) / 2))
        around = {site: [o for o in best if km_between(site, o) <= radius] for site in best}
        areas: list[Site] = []
        for site in sorted(best, key=lambda site: -sum(other.fame for other in around[site])):
            lat, lon = fmean(s.lat for s in around[site]), fmean(s.lon for s in around[site])
            area = replace(area_near(around[site][0]), lat=round(lat, 6), lon=round(lon, 6))
            if all(km_between(area, other) > radius and area != other for other in areas):
                areas.append(area)
        return areas[:AREAS]


def area_near(site: Site) -> Site:
    name = say("name.near", place=name_of(site))
    return Site(
        f"near-{site.id}",
        name.en,
        *name,
        round(site.lat - DOWN_THE_STREET, 6),
        site.lon,
        "area",
        "derived",
    )


@cache
def demo_cities() -> dict[str, City]:
    cities = (
        City(**{**entry, "aliases": tuple(entry.get("aliases", ()))})
        for entry in data_file("demo/cities")
    )
    return {city.key: city for city in cities}


@cache
def demo_sites(key: str) -> list[Site]:
    table = PlaceTable((DATA / "demo" / f"{key}.csv").read_bytes())
    return [replace(site, source="demo") for site in table.read(demo_cities()[key].currency).sites]


def with_demo(city: City, imported: list[Site], demo: list[Site]) -> list[Site]:
    """An imported place takes its demo twin's other names. With enough of them, the demo goes."""
    if not (imported and demo):
        return imported or demo
    names, sites, unmatched = Names(city, imported), {s.id: s for s in imported}, []
    for twin in demo:
        own = next(filter(None, map(names.known_as, twin.names)), None)
        if own is None or km_between(own, twin) > 5:
            unmatched += [] if own else [twin]
        elif twin.category == "area":
            unmatched.append(twin)
        else:
            own = sites[own.id]
            sites[own.id] = replace(
                own,
                name_en=twin.name_en if own.name_en == own.name else own.name_en,
                name_zh=twin.name_zh if own.name_zh == own.name else own.name_zh,
                aliases=(*own.aliases, *twin.names),
                fame=own.fame and max(own.fame, twin.fame),
            )
    if sum(site.fame > 0 for site in imported) >= ENOUGH_SIGHTS:
        unmatched = [site for site in unmatched if site.category == "area"]
    return [*sites.values(), *unmatched]
