"""Catalogues in the database, with the demo's beneath them."""

import threading
import uuid

import sqlalchemy as sa
from cachetools import LRUCache
from pydantic import TypeAdapter

from tripdesk_planner.places.catalogue import Catalogue, demo_cities, demo_sites, with_demo
from tripdesk_planner.places.site import City, Site, city_key
from tripdesk_planner.schema import cities, places
from tripdesk_shared.database import Database, insert

PLACES_IN_MEMORY = 120_000

_CITY, _SITE = TypeAdapter(City), TypeAdapter(Site)


class PlaceStore:
    def __init__(self, database: Database, *, demo: bool) -> None:
        self._database = database
        self._demo = demo_cities() if demo else {}
        self._loaded: LRUCache[tuple[str, str], Catalogue] = LRUCache(
            PLACES_IN_MEMORY, getsizeof=lambda kept: min(len(kept.sites), PLACES_IN_MEMORY)
        )
        self._lock = threading.Lock()

    def cities(self) -> list[City]:
        return sorted((city for city, _ in self._editions()), key=lambda city: city.key)

    def city(self, name: str) -> City | None:
        return next((city for city in self.cities() if city_key(name) in city.keys), None)

    def catalogue(self, name: str) -> Catalogue | None:
        for city, edition in self._editions():
            if city_key(name) in city.keys:
                with self._lock:
                    if (city.key, edition) not in self._loaded:
                        self._loaded[city.key, edition] = self._load(city)
                    return self._loaded[city.key, edition]
        return None

    def save(self, city: City, sites: list[Site], *, replace: bool) -> None:
        values = {"document": _CITY.dump_json(city).decode(), "edition": uuid.uuid4().hex}
        rows = [
            {"city": city.key, "id": site.id, "document": _SITE.dump_json(site).decode()}
            for site in sites
        ]
        with self._database.write() as connection:
            connection.execute(
                insert(connection, cities)
                .values(key=city.key, **values)
                .on_conflict_do_update(index_elements=["key"], set_=values)
            )
            if replace:
                connection.execute(sa.delete(places).where(places.c.city == city.key))
            add = insert(connection, places)
            connection.execute(
                add.on_conflict_do_update(
                    index_elements=["city", "id"], set_={"document": add.excluded.document}
                ),
                rows,
            )

    def remove(self, city: City) -> None:
        with self._database.write() as connection:
            connection.execute(sa.delete(cities).where(cities.c.key == city.key))

    def _editions(self) -> list[tuple[City, str]]:
        with self._database.read() as connection:
            rows = connection.execute(sa.select(cities)).all()
        known = {key: (city, "demo") for key, city in self._demo.items()}
        known |= {row.key: (_CITY.validate_json(row.document), row.edition) for row in rows}
        return list(known.values())

    def _load(self, city: City) -> Catalogue:
        with self._database.read() as connection:
            query = sa.select(places.c.document).where(places.c.city == city.key)
            imported = list(map(_SITE.validate_json, connection.scalars(query)))
        demo = demo_sites(city.key) if city.key in self._demo else []
        return Catalogue(city, with_demo(city, imported, demo))
