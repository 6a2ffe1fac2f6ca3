"""Generates a database with the tutorial's layout and habits. Its present is 2024-04-30."""

import random
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import permutations

PRESENT = datetime.fromisoformat("2024-04-30 12:09:03.561731-04:00")
PASSENGER = "0042 000007"
"""Holds one ticket: Paris to Basel, ten days after the present."""
AIRPORTS = [
    ("CDG", "Paris", "[49.0097, 2.5479]", "Europe/Paris"),
    ("BSL", "Basel", "[47.5981, 7.5254]", "Europe/Zurich"),
    ("PVG", "Shanghai", "[31.1443, 121.8083]", "Asia/Shanghai"),
    ("JFK", "New York", "[40.6413, -73.7781]", "America/New_York"),
    ("LHR", "London", "[51.47, -0.4543]", "Europe/London"),
    ("FCO", "Rome", "[41.8003, 12.2389]", "Europe/Rome"),
]
SCHEMA = {
    "bookings": "book_ref TEXT, book_date TIMESTAMP, total_amount INTEGER",
    "tickets": "ticket_no TEXT, book_ref TEXT, passenger_id TEXT",
    "ticket_flights": "ticket_no TEXT, flight_id INTEGER, fare_conditions TEXT, amount INTEGER",
    "boarding_passes": "ticket_no TEXT, flight_id INTEGER, boarding_no INTEGER, seat_no TEXT",
    "flights": "flight_id INTEGER, flight_no TEXT, scheduled_departure TIMESTAMP, "
    "scheduled_arrival TIMESTAMP, departure_airport TEXT, arrival_airport TEXT, status TEXT, "
    "aircraft_code TEXT, actual_departure TIMESTAMP, actual_arrival TIMESTAMP",
    "aircrafts_data": "aircraft_code TEXT, model TEXT, range INTEGER",
    "airports_data": "airport_code TEXT, airport_name TEXT, city TEXT, coordinates TEXT, "
    "timezone TEXT",
    "seats": "aircraft_code TEXT, seat_no TEXT, fare_conditions TEXT",
    "hotels": "id INTEGER, name TEXT, location TEXT, price_tier TEXT, checkin_date TEXT, "
    "checkout_date TEXT, booked INTEGER",
    "car_rentals": "id INTEGER, name TEXT, location TEXT, price_tier TEXT, start_date TEXT, "
    "end_date TEXT, booked INTEGER",
    "trip_recommendations": "id INTEGER, name TEXT, location TEXT, keywords TEXT, details TEXT, "
    "booked INTEGER",
}
ROUTES = list(permutations([code for code, *_ in AIRPORTS], 2))
FIRST_DAY, DAYS = -5, 20


def _flights(count):
    """Flight n flies on day n mod 20, so numbers repeat daily as in a timetable."""
    for n in range(count):
        service, day = divmod(n, DAYS)
        leaves = PRESENT + timedelta(days=FIRST_DAY + day, minutes=-(service * 7 % 600))
        lands, flown = leaves + timedelta(minutes=90), leaves <= PRESENT
        actual = (str(leaves), str(lands)) if flown else ("\\N", "\\N")
        route, status = ROUTES[service % len(ROUTES)], "Arrived" if flown else "Scheduled"
        yield n, f"LX{service:04}", str(leaves), str(lands), *route, status, "319", *actual


def _legs(tickets, flights):
    chance = random.Random(1)
    yield f"{0:016}", 10 - FIRST_DAY, "Economy", 120
    for n in range(1, tickets):
        for flight in chance.sample(range(flights), chance.choice([1, 1, 2, 3])):
            cabin, amount = chance.choice(
                [("Economy", 120)] * 8 + [("Comfort", 200), ("Business", 400)]
            )
            yield f"{n:016}", flight, cabin, amount


def generate(path, *, flights, tickets):
    people = (PASSENGER if n == 0 else f"{n % 9000 + 1000} {n:06}" for n in range(tickets))
    cabins = ["Business"] * 12 + ["Comfort"] * 12 + ["Economy"] * 100
    rows = {
        "bookings": ((f"{n:06X}", str(PRESENT - timedelta(days=20)), 0) for n in range(tickets)),
        "tickets": ((f"{n:016}", f"{n:06X}", person) for n, person in enumerate(people)),
        "ticket_flights": _legs(tickets, flights),
        "boarding_passes": [(f"{0:016}", 10 - FIRST_DAY, 1, "18E")],
        "flights": _flights(flights),
        "aircrafts_data": [("319", "Airbus A319-100", 6700)],
        "airports_data": [(code, f"{rest[0]} Airport", *rest) for code, *rest in AIRPORTS],
        "seats": [("319", f"{n}A", cabin) for n, cabin in enumerate(cabins)],
        "hotels": [
            (1, "Example Rhine Hotel", "Basel", "Upper Upscale", "2024-04-22", "2024-04-20", 0)
        ],
        "car_rentals": [(1, "Example Cars", "Basel", "Premium", "2024-04-14", "2024-04-11", 0)],
        "trip_recommendations": [
            (1, "Basel Minster", "Basel", "landmark, history", "A church.", 0)
        ],
    }
    with closing(sqlite3.connect(path)) as database, database:
        for table, columns in SCHEMA.items():
            database.execute(f"CREATE TABLE {table} ({columns})")
            marks = ", ".join("?" * len(columns.split(",")))
            database.executemany(f"INSERT INTO {table} VALUES ({marks})", rows[table])
    return path
