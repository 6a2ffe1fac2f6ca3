"""Builds the demo inventory. Timetables have no end date, so it never runs out."""

import csv
import math
import random
from collections import Counter, defaultdict
from datetime import time
from itertools import permutations
from typing import Any

import yaml

from tripdesk_booking.inventory.reference import kilometres
from tripdesk_booking.settings import DATA
from tripdesk_booking.tables import BLANK_PRODUCT, EVERY_DAY

Row = dict[str, Any]
SEED = 7
SHORTEST_KM, LONGEST_KM = 150, 13_500


def catalogue() -> Row:
    parts: Row = yaml.safe_load((DATA / "demo/catalogue.yaml").read_text(encoding="utf-8"))
    return parts


def _table(name: str) -> list[Row]:
    with (DATA / "demo" / name).open(encoding="utf-8", newline="") as file:
        rows: list[Row] = list(csv.DictReader(file))
    return [{**row, "lat": float(row["lat"]), "lon": float(row["lon"])} for row in rows]


def _distance(a: Row, b: Row) -> float:
    return kilometres((a["lat"], a["lon"]), (b["lat"], b["lon"]))


def _flights_a_day(a: Row, b: Row) -> int:
    sizes, regions = {a["size"], b["size"]}, {a["region"], b["region"]}
    if not SHORTEST_KM < _distance(a, b) < LONGEST_KM:
        return 0
    if len(regions) == 1:
        return 4 if "hub" in sizes else 2
    if "" not in sizes:
        return 2 if "hub" in sizes else 1
    return int("hub" in sizes)


class Generator:
    """`rows` holds the rows of each table by its name."""

    def __init__(self) -> None:
        self.rows: dict[str, list[Row]] = defaultdict(list)
        self._random = random.Random(SEED)
        self._parts = catalogue()
        self._numbers: Counter[str] = Counter()
        cities = {row["name"]: row for row in _table("cities.csv")}
        for city in cities.values():
            city["airports"] = city["airports"].split()
            self._city(city)
            self._hotels(city)
            self._cars(city)
        self._network(list(cities.values()))
        for sight in _table("excursions.csv"):
            self._excursion(cities[sight["city"]], sight)

    def _city(self, city: Row) -> None:
        row = {key: city[key] for key in ("name", "name_zh", "zone", "country", "lat", "lon")}
        aliases = [alias for alias in city["aliases"].split(";") if alias]
        self.rows["cities"].append({**row, "code": city["code"] or None, "aliases": aliases})
        for code in city["airports"]:
            self.rows["airports"].append({"code": code, "city": city["name"], "zone": city["zone"]})

    def _product(self, kind: str, code: str, city: Row, names: list[str], **fields: Any) -> str:
        code = f"{kind[0].upper()}-{code}"
        identity = {"code": code, "kind": kind, "name": names[0], "name_zh": names[1]}
        self.rows["products"].append({**BLANK_PRODUCT, **identity, "city": city["name"], **fields})
        return code

    def _unit(self, product: str, code: str, price: float, fares: list[str], **fields: Any) -> None:
        blank = dict.fromkeys(("name", "name_zh", "sleeps"))
        self.rows["units"].append({**blank, "product": product, "code": code, **fields})
        for rule in fares:
            amount = 100 * round(price * self._parts["fares"][rule])
            self.rows["rates"].append(
                {"product": product, "unit": code, "rule": rule, "price": amount}
            )

    def _next(self, prefix: str) -> int:
        self._numbers[prefix] += 1
        return self._numbers[prefix]

    def _local(self, kind: str, city: Row, names: list[str], text: list[str], **fields: Any) -> str:
        airport = city["airports"][0]
        spot = {
            axis: round(city[axis] + self._random.uniform(-0.008, 0.008), 4)
            for axis in ("lat", "lon")
        }
        fields = {**spot, "description": text[0], "description_zh": text[1], **fields}
        return self._product(kind, f"{airport}{self._next(kind + airport)}", city, names, **fields)

    def _vary(self, price: float, city: Row) -> float:
        return price * float(city["cost"]) * self._random.uniform(0.92, 1.1)

    def _rating(self, usual: float) -> float:
        return round(usual + self._random.uniform(-0.2, 0.25), 1)

    def _hotels(self, city: Row) -> None:
        for hotel in self._parts["hotels"]:
            tier, where = (
                self._parts["tiers"][hotel["tier"]],
                self._parts["locations"][hotel["where"]],
            )
            names = [
                hotel["name"][n].format(city=city[key]) for n, key in enumerate(("name", "name_zh"))
            ]
            text = [tier["text"][n].format(where=where[n]) for n in (0, 1)]
            rating = self._rating(tier["rating"])
            code = self._local("hotel", city, names, text, tier=hotel["tier"], rating=rating)
            price = self._vary(hotel["price"], city)
            for unit in tier["rooms"]:
                room = self._parts["rooms"][unit]
                fields = {"name": room["name"][0], "name_zh": room["name"][1]}
                fields |= {"capacity": room["count"], "sleeps": room["sleeps"]}
                fares = ["hotel_saver", "hotel_flexible"]
                self._unit(code, unit, price * room["factor"], fares, **fields)

    def _cars(self, city: Row) -> None:
        for firm in self._parts["rental_firms"]:
            code = self._local("car", city, firm["name"], firm["where"], rating=self._rating(4.3))
            for unit, car in self._parts["cars"].items():
                price = self._vary(car["price"] * firm["factor"], city)
                fares = ["car_prepaid", "car_flexible"]
                self._unit(code, unit, price, fares, capacity=car["count"], sleeps=car["seats"])

    def _excursion(self, city: Row, sight: Row) -> None:
        theme = self._parts["themes"][sight["theme"]]
        fields = {
            "lat": sight["lat"],
            "lon": sight["lon"],
            "starts": time.fromisoformat(theme["starts"]),
            "minutes": theme["minutes"],
            "weekdays": theme.get("weekdays", EVERY_DAY),
            "keywords": theme["keywords"],
            "rating": self._rating(4.6),
        }
        names = [sight["name"], sight["name_zh"]]
        code = self._local("excursion", city, names, theme["text"], **fields)
        price, fares = self._vary(theme["price"], city), ["excursion_saver", "excursion_flexible"]
        self._unit(code, "place", price, fares, capacity=theme["places"])

    def _network(self, cities: list[Row]) -> None:
        home = {code: city for city in cities for code in city["airports"]}
        shuttled = set()
        for shuttle in self._parts["shuttles"]:
            for clock, *ends in shuttle:
                for start, end in permutations(ends):
                    route = home[start], home[end], start, end
                    self._flight(*route, time.fromisoformat(clock), first_class=True)
                    shuttled.add((home[start]["name"], home[end]["name"]))
        for a, b in permutations(cities, 2):
            count = 0 if (a["name"], b["name"]) in shuttled else _flights_a_day(a, b)
            for n in range(count):
                # Spread over the day from 07:00 to 22:00; every other one uses a second airport.
                minute = 420 + round((n + self._random.uniform(0.05, 0.8)) * 180 / count) * 5
                start, end = (
                    c["airports"][n % 2 if n % 2 < len(c["airports"]) else 0] for c in (a, b)
                )
                self._flight(a, b, start, end, time(*divmod(minute, 60)))

    def _flight(
        self, a: Row, b: Row, start: str, end: str, leaves: time, first_class: bool = False
    ) -> None:
        prefix, *carrier = self._parts["carriers"][min(a["region"], b["region"], key=self._rank)]
        number, km = f"{prefix}{100 + self._next(prefix)}", _distance(a, b)
        code = self._product(
            *("flight", number, b, carrier),
            origin=a["name"],
            flight_no=number,
            from_airport=start,
            to_airport=end,
            starts=leaves,
            minutes=5 * math.ceil((45 + km / 13.5) / 5),
        )
        price = (70 + km * 0.055) * self._random.uniform(0.85, 1.25)
        for unit, cabin in self._parts["cabins"].items():
            if km >= cabin["from_km"] or (first_class and unit == "first"):
                fares = cabin["fares"]
                self._unit(code, unit, price * cabin["factor"], fares, capacity=cabin["seats"])

    def _rank(self, region: str) -> int:
        return list(self._parts["carriers"]).index(region)
