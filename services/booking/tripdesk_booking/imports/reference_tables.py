"""Imports of fare rules and of cities."""

import re

from tripdesk_booking import tables
from tripdesk_booking.imports.cells import Cells
from tripdesk_booking.imports.stocking import upsert
from tripdesk_booking.inventory.fare_book import store_rules
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.words import folded
from tripdesk_shared.contracts.fares import FareRule

HOURS = (
    *("change_cutoff_hours", "cancel_cutoff_hours"),
    *("free_hours_after_booking", "free_hours_before_start"),
)


def _filled(values: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None}


def _is_repeat(
    cells: Cells, column: str, key: str, given: object, seen: dict[str, tuple[int, object]]
) -> bool:
    line, first = seen.setdefault(key, (cells.row.line, given))
    if first != given:
        cells.refuse(column, f"is on line {line} too, with other values")
    return line != cells.row.line


def import_rules(shelf: Shelf, rows: list[Cells]) -> None:
    stored = {code.casefold(): rule for code, rule in shelf.reference.rules.items()}
    seen: dict[str, tuple[int, object]] = {}
    for cells in rows:
        code = cells.text("code", 40) or ""
        given = _filled(
            {
                "kind": cells.one_of("kind"),
                **{name: cells.text(name, 100) for name in ("name", "name_zh")},
                **{name: cells.yes_or_no(name) for name in ("changeable", "refundable")},
                **{name: cells.amount(name) for name in ("change_fee", "cancel_fee")},
                **{name: cells.whole(name, 0, 24 * 366) for name in HOURS},
                "checked_bags": cells.whole("checked_bags", 0, 20),
            }
        )
        old = stored.get(code.casefold())
        if old and given.get("kind", old.kind) != old.kind:
            cells.refuse("kind", f"cannot change: {old.code} is a {old.kind} rule")
        if cells.failed or _is_repeat(cells, "code", code.casefold(), given, seen):
            continue
        name = given.get("name") or given.get("name_zh") or code
        usual = dict(old) if old else {"code": code, "name": name, "name_zh": name}
        rule = FareRule.model_validate({**usual, **given})
        cells.report.compare("fare rules", old, rule)
        if rule != old:
            store_rules(shelf.connection, [rule])


def import_cities(shelf: Shelf, rows: list[Cells]) -> None:
    reference, connection = shelf.reference, shelf.connection
    homes = {code: city.name for city in reference.cities.values() for code in city.airports}
    stored = {folded(name): city for name, city in reference.cities.items()}
    seen: dict[str, tuple[int, object]] = {}
    for cells in rows:
        name, zone = cells.text("name", 100) or "", cells.zone()
        aliases = [alias.strip() for alias in re.split("[;；]", cells.text("aliases", 2000) or "")]
        given = _filled(
            {
                "name_zh": cells.text("name_zh", 100),
                "zone": zone and zone.key,
                "aliases": list(filter(None, aliases)) or None,
                "lat": cells.real("lat", -90, 90),
                "lon": cells.real("lon", -180, 180),
            }
        )
        city = stored.get(folded(name))
        old = city and city.model_dump(exclude={"airports"})
        row = {**(old or {"name": name, "name_zh": name}), **given}
        codes = re.findall(r"\w+", (cells.text("airports") or "").upper())
        for code in codes:
            if not re.fullmatch("[A-Z]{3}", code):
                cells.refuse("airports", "must be IATA codes of three letters")
            elif homes.setdefault(code, row["name"]) != row["name"]:
                cells.refuse("airports", f"has {code}, which serves {homes[code]}")
        if cells.failed or _is_repeat(cells, "name", folded(name), given, seen):
            continue
        cells.report.compare(
            "cities", old and (old, True), (row, set(codes) <= set(city.airports if city else ()))
        )
        upsert(connection, tables.cities, [row])
        upsert(
            connection,
            tables.airports,
            [{"code": c, "city": row["name"], "zone": row["zone"]} for c in dict.fromkeys(codes)],
        )
