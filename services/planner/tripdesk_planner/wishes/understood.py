"""What was read from free text, said back so that the traveller can correct it."""

from collections.abc import Iterator

from tripdesk_planner.places.catalogue import Catalogue
from tripdesk_planner.places.categories import kinds
from tripdesk_planner.wishes.reading import Reading
from tripdesk_planner.words import listed, name_of, remark, say
from tripdesk_shared.contracts.planner import Party, Remark, Wishes


def understood(
    reading: Reading, was: Wishes, now: Wishes, catalogue: Catalogue
) -> Iterator[Remark]:
    for edit in reading.edits:
        site = catalogue.names.find(edit.place or "")
        code = f"{edit.action}_all" if not (site or edit.day) else edit.action
        facts = {"place": name_of(site) if site else "", "other": edit.other_day}
        yield remark(f"heard.{code}", day=edit.day, about=edit.place, **facts)
    for code, categories in (("likes", reading.likes), ("dislikes", reading.dislikes)):
        if categories:
            labels = (kinds()[category].label for category in dict.fromkeys(categories))
            yield remark(f"heard.{code}", value=listed(labels))
    names = ("start_date", "days", "party", "stay_area", "day_start", "day_end", "pace")
    for name in (*names, "transport", "max_walk_km", "budget"):
        value = getattr(now, name)
        nudged = reading.nudges and value != getattr(was, name)
        if value is not None and (nudged or reading.fields.get(name) == value):
            if name in ("pace", "transport"):
                value = say(f"{name}.{value}")
            elif isinstance(value, Party):
                value = value.size
            elif name == "stay_area" and (site := catalogue.names.find(value)):
                value = name_of(site)
            yield remark(f"heard.{name}", value=value)
    for name in reading.unknown:
        yield remark("heard.unknown_place", about=name, name=name)
    if reading.foreign_currency:
        currency = catalogue.city.currency
        yield remark("heard.foreign_budget", given=reading.foreign_currency, currency=currency)
