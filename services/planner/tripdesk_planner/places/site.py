"""A place and a city, as the planner holds them."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from tripdesk_shared.contracts.planner import Category


def name_key(name: str) -> str:
    """A name without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


def site_id(name: str, branch: int = 0) -> str:
    """It follows the name, so that a place imported again replaces itself."""
    return hashlib.sha256(f"{name_key(name) or name}/{branch}".encode()).hexdigest()[:12]


def has_chinese(text: str) -> bool:
    return re.search("[\u4e00-\u9fff]", text) is not None


@dataclass(frozen=True, slots=True)
class Site:
    id: str
    name: str
    name_en: str
    name_zh: str
    lat: float
    lon: float
    category: Category = "other"
    source: str = "catalogue"
    aliases: tuple[str, ...] = ()
    hours: str | None = None
    price: Decimal | None = None
    minutes: int = 60
    least_minutes: int = 60
    fame: float = 0
    """Up to 1. A place with none is visited only when it is asked for."""
    indoor: bool = False
    strenuous: bool = False
    reserve: bool = False
    note: str = ""
    note_zh: str = ""

    def __hash__(self) -> int:
        return hash(self.id)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Site) and self.id == other.id

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, self.name_en, self.name_zh, *self.aliases


@dataclass(frozen=True)
class City:
    name_en: str
    name_zh: str
    timezone: str
    country: str
    currency: str
    lat: float
    lon: float
    aliases: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return city_key(self.name_en)

    @property
    def keys(self) -> set[str]:
        return {city_key(name) for name in (self.name_en, self.name_zh, *self.aliases)}


def city_key(name: str) -> str:
    return re.sub(r"(?<=..)市$", "", name_key(name))
