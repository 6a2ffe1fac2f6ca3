"""An offer id spells out its offer, so searching stores nothing and any replica can read one.

It is `PRODUCT.UNIT.PERIOD` for each leg and then `.RULE`. It holds no price and is never trusted:
every part is looked up again. Bookings store these ids, so the format must stay readable.
"""

import re
from collections.abc import Sequence
from datetime import datetime, time
from typing import NamedTuple

from tripdesk_booking.tables import ALWAYS, FOREVER


class Part(NamedTuple):
    """Local times with no zone. Midnight stands for a plain day."""

    product: str
    unit: str
    start: datetime
    end: datetime | None = None


def offer_id(parts: Sequence[Part], rule: str) -> str:
    fields = []
    for part in parts:
        period = "-".join(_stamp(moment) for moment in (part.start, part.end) if moment)
        fields += [_escaped(part.product), _escaped(part.unit), period]
    return ".".join([*fields, _escaped(rule)])


def parse(text: str) -> tuple[list[Part], str] | None:
    """The parts and the rule, or None for anything that `offer_id` would not have written."""
    *fields, rule = text.split(".")
    try:
        parts = [
            Part(_plain(product), _plain(unit), *map(_moment, period.split("-", 1)))
            for product, unit, period in zip(fields[::3], fields[1::3], fields[2::3], strict=True)
        ]
        rule = _plain(rule)
    except ValueError:
        return None
    return (parts, rule) if parts and offer_id(parts, rule) == text else None


def _stamp(moment: datetime) -> str:
    return f"{moment:%Y%m%d}" if moment.time() == time.min else f"{moment:%Y%m%dT%H%M}"


def _moment(stamp: str) -> datetime:
    moment = datetime.fromisoformat(stamp)
    if not ALWAYS <= moment.date() <= FOREVER:
        raise ValueError(stamp)
    return moment


def _escaped(code: str) -> str:
    return re.sub(r"[^\w-]", lambda match: f"~{ord(match[0]):x}~", code)


def _plain(field: str) -> str:
    code = re.sub(r"~([1-9a-f][0-9a-f]{0,5})~", lambda match: chr(int(match[1], 16)), field)
    return code.encode().decode()  # A lone surrogate fails here, and not in the database.
