"""Which stored product a row is about."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import sqlalchemy as sa

from tripdesk_booking.imports.listings import Listing, slug
from tripdesk_booking.tables import ALWAYS, products
from tripdesk_shared.contracts.booking import Kind

_KEY_COLUMNS = (
    "code",
    "name",
    "name_zh",
    "city",
    "starts",
    "flight_no",
    "from_airport",
    "first_day",
)


def _key(kind: Kind, product: Mapping[Any, Any], name: str = "name") -> tuple[Any, ...]:
    if kind == "flight":
        return product["flight_no"], product["from_airport"], product["first_day"]
    return product["city"], slug(product[name]), product["starts"]


def _new_code(kind: Kind, product: Mapping[str, Any]) -> str:
    if kind == "flight":
        day = [] if product["first_day"] == ALWAYS else [f"{product['first_day']:%Y%m%d}"]
        return "-".join(["F", product["flight_no"], product["from_airport"], *day])
    clock = [f"{product['starts']:%H%M}"] if product["starts"] else []
    return "-".join([kind[0].upper(), slug(product["city"]), slug(product["name"]), *clock])


def by_product(
    connection: sa.Connection, kind: Kind, listings: Iterable[Listing]
) -> dict[str, list[Listing]]:
    query = sa.select(*(products.c[name] for name in _KEY_COLUMNS)).filter_by(kind=kind)
    stored = {}
    for row in connection.execute(query.order_by(products.c.on_sale)).mappings():
        for name in ("name",) if kind == "flight" else ("name_zh", "name"):
            stored[_key(kind, row, name)] = row["code"]
    grouped = defaultdict(list)
    for listing in listings:
        product = listing.product
        key = _key(kind, product)
        code = product.get("code") or stored.get(key) or _new_code(kind, product)
        stored.setdefault(key, code)
        grouped[code].append(listing)
    return grouped
