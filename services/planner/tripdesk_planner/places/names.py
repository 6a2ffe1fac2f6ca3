"""Finding places by what people call them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from tripdesk_planner.places.categories import kinds
from tripdesk_planner.places.site import City, Site, has_chinese, name_key
from tripdesk_planner.words import data_file

LONGEST_NAME = 60


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    site: Site
    sure: bool
    """False for a short name or a shop's, which may be an ordinary word."""


class Names:
    def __init__(self, city: City, sites: Iterable[Site]) -> None:
        self._city = city
        self._exact: dict[str, Site] = {}
        self._full: dict[str, Site] = {}
        self._short: dict[str, Site] = {}
        best_last = sorted(sites, key=lambda site: site.fame)
        for site in best_last:
            for name in dict.fromkeys(site.names):
                self._full[name_key(name)] = site
                self._short |= dict.fromkeys(self._short_names(name), site)
        # A place's own name goes before another's alias.
        self._full |= {name_key(site.name): site for site in best_last}
        self._exact = {site.name: site for site in best_last}
        self._full.pop("", None)

    def known_as(self, name: str) -> Site | None:
        key = name_key(re.sub(r"(?i)^the ", "", name))
        return (
            self._exact.get(name)
            or self._full.get(name_key(name))
            or self._full.get(key)
            or self._short.get(key)
        )

    def find(self, name: str) -> Site | None:
        """Also by a part of a name, or with a slip of the pen."""
        if site := self.known_as(name):
            return site
        key = name_key(name)
        if len(key) < (2 if has_chinese(key) else 3) or key in self._city.keys:
            return None
        if len(key) == 3 and key.isascii():
            sites = (site for site in self._exact.values() if key in site.name_en.lower().split())
            return max(sites, key=lambda site: site.fame, default=None)
        if holding := [site for full, site in self._full.items() if key in full]:
            return max(holding, key=lambda site: (site.fame, -len(site.name)))
        for short in self._short_names(name):
            if site := self._full.get(short) or self._short.get(short):
                return site
        close = process.extractOne(key, list(self._full), scorer=fuzz.ratio, score_cutoff=88)
        return self._full[close[0]] if close else None

    def resembling(self, name: str) -> list[Site]:
        close = process.extract(name_key(name), list(self._full), score_cutoff=65, limit=6)
        return list(dict.fromkeys(self._full[key] for key, *_ in close))[:3]

    def mentions(self, text: str) -> list[Mention]:
        """From left to right, the longest name at each point."""
        keys = [name_key(char) for char in text]
        found, start = [], 0
        while start < len(text):
            longest, key = None, ""
            if keys[start] and _is_edge(text, start):
                for end in range(start + 1, min(len(text), start + LONGEST_NAME) + 1):
                    key += keys[end - 1]
                    site = self._full.get(key) or self._short.get(key)
                    if site and keys[end - 1] and len(key) > 1 and _is_edge(text, end):
                        sure = key in self._full and site.fame > 0.5
                        longest = Mention(start, end, site, sure)
            found += [longest] if longest else []
            start = longest.end if longest else start + 1
        return found

    def _short_names(self, name: str) -> Iterator[str]:
        """故宫博物院 is 故宫, 鸟巢(国家体育场) is either half, and 上海迪士尼度假区 is 迪士尼."""
        rules = data_file("lexicon")["names"]
        city = "|".join(map(re.escape, (self._city.name_en, self._city.name_zh)))
        for part in re.split(r"[()/]", unicodedata.normalize("NFKC", name)):
            bare = re.sub(rf"(?i)^(?:the |(?:{city})市? ?|中国)", "", part.strip())
            for short in {part, bare, *(re.sub(rules["ending"], "", p) for p in (part, bare))}:
                key = name_key(short)
                if (
                    len(key) >= (2 if has_chinese(key) else 4)
                    and key not in self._city.keys
                    and not re.fullmatch(rules["ordinary"], key)
                    and not any(kind.words.fullmatch(short.strip()) for kind in kinds().values())
                ):
                    yield key


def _is_edge(text: str, position: int) -> bool:
    """A name in Latin letters must not begin or end inside a word."""
    pair = text[max(0, position - 1) : position + 1]
    return len(pair) < 2 or not pair.isalnum() or has_chinese(pair)
