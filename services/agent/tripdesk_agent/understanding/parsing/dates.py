"""The ways of naming a day in English and Chinese."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from itertools import pairwise

from dateutil.easter import easter

from tripdesk_agent.understanding.parsing.days import Day
from tripdesk_agent.understanding.parsing.lexicon import Lexicon, phrases_in
from tripdesk_agent.understanding.parsing.numbers import CHINESE, ENGLISH, RANK, SMALL, whole
from tripdesk_agent.understanding.parsing.spelling import HAN
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance, blanked

_NUMERAL = r"(?:(?<![\d.:])\d{1,2}(?!\d)|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九])"
_NOT_A_DAY = (
    r"(?![:.]\d| ?(?:[ap]\.?m|nights?|days?|people|persons?|adults?|guests?|rooms?|seats?|"
    r"tickets?|passengers?|stars?|hours?|oclock|class)\b|[ -]?[人个位张间晚天点号])"
)
_DAY = rf"(?P<day>{RANK}|(?<![\d:.])\d{{1,2}}(?!\d)){_NOT_A_DAY}"
_YEAR = r"(?:,? ?(?P<year>20\d\d)(?!\d))?"
_TO = r" ?(?:-+|~|to|till?|until|through|thru|and|到|至) ?"
_ZH_WEEK = "(?:周|星期|礼拜)"
_ZH_WHICH = "(?P<which>下下|下|这|本|上)一?个?"
_ZH_YEAR = r"(?:(?P<year>20\d\d)年|(?P<years>[今明后去])年)?的?"
_WHICH = "(?P<which>this coming|this|coming|next|last|following|current)"

Rule = tuple[re.Pattern[str], Callable[[dict[str, str]], Day]]


class DateGrammar:
    """Rules are tried in order; each takes its words away from those after it."""

    def __init__(self, lexicon: Lexicon) -> None:
        def table(name: str) -> dict[str, str]:
            listed = lexicon.calendar[name].items()
            return {word: value for value, words in listed for word in phrases_in(words)}

        self._months, self._weekdays = table("months"), table("weekdays")
        self._near, self._which, self._feasts = table("near"), table("which"), table("feasts")
        self._weekday_numerals = table("weekday_numerals")
        self._moving = lexicon.calendar["moving_feasts"]
        month = f"(?P<month>{_any_of(self._months)})\\.?"
        weekday = f"(?P<weekday>{_any_of(self._weekdays)})"
        named_day = rf"(?:(?:(?:this|next) )?{_any_of(self._weekdays)},? )?"
        zh_day = rf"(?P<day>{_NUMERAL})(?:[日号]|{_NOT_A_DAY}|(?=[人个位张间]\b))"
        zh_named = rf"(?: ?\(?{_ZH_WEEK}[一二三四五六日天]\)?)?"
        count = f"(?P<count>{SMALL}|(?<![a-z])a(?: couple of)?)"
        feast = f"(?P<feast>{_any_of(self._feasts)})"
        parts, ahead = self._parts, self._ahead
        rules: list[tuple[str, Callable[[dict[str, str]], Day]]] = [
            (r"(?<!\d)(?P<year>[12]\d{3})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)", parts),
            (r"(?<![\d.])(?P<a>\d\d?)(?:[-/]|(?P<dotted>\.))(?P<b>\d\d?)[-/.]"
             r"(?P<year>20\d\d|(?<=/)\d\d)(?!\d)", _numeric),
            (rf"{_ZH_YEAR}(?P<month>{_NUMERAL}|元)月份?的?{zh_day}{zh_named}", parts),
            (rf"{_ZH_WHICH}月的?{zh_day}{zh_named}", parts),
            (rf"{named_day}(?:the )?{_DAY} ?(?:of )?{month}(?! {RANK}){_YEAR}", parts),
            (rf"{named_day}{month} ?(?:the )?{_DAY}{_YEAR}", parts),
            (rf"{month} (?P<day>{ENGLISH}){_NOT_A_DAY}", parts),
            (rf"(?:the )?{_DAY},? (?:of |in )?(?:the )?{_WHICH} month", parts),
            (rf"{_WHICH} month,? (?:on )?(?:the )?{_DAY}", parts),
            (rf"(?:the )?(?P<last>end|last day) of (?:{month}|(?:the|{_WHICH}) month)", parts),
            (rf"(?:{_ZH_WHICH}|(?P<month>{_NUMERAL}))?月(?P<last>[底末])", parts),
            (r"(?<![\d.])(?P<a>\d\d?)(?P<dotted>\.)(?P<b>0?[1-9]|1[012])\.(?!\d)", _numeric),
            (r"(?<![\d./])(?P<a>\d\d?)/(?P<b>\d\d?)(?![\d/])", _numeric),
            (r"(?<![\d.])(?P<a>\d\d?)\.(?P<b>\d\d?)"
             rf"(?:[日号]|(?=[{HAN}])(?![分元块小万千星个折倍公以左米天或及和之评]))", _numeric),
            (rf"{count} (?P<unit>day|week)s? from (?:now|(?P<near>today|tomorrow))", ahead),
            (rf"(?:in|after) {count} (?P<unit>day|week)s?(?: time)?\b", ahead),
            (rf"{count}个?(?P<unit>天|{_ZH_WEEK})[以之]?后", ahead),
            (rf"{count} (?P<unit>day|week)s? (?P<ago>ago)", ahead),
            (f"(?P<near>{_any_of(self._near)})", self._nearby),
            (rf"{count} days? (?P<side>before|after) {feast}", self._feast),
            (rf"{feast}的?(?P<side>[前后]){count}天", self._feast),
            (r"(?:大年初|正月初?|(?<![月年最当起])初)(?P<lunar>十五|[一二三四五六七八九十])",
             self._lunar),
            (feast, self._feast),
            (rf"{weekday},? (?:of |in )?(?:the )?(?P<which>week after next|after next)", parts),
            (rf"{weekday},? (?:of |in )?(?:the )?{_WHICH} week\b", parts),
            (rf"{_WHICH} weeks?,? (?:on )?{weekday}", parts),
            (rf"{_any_of(self._weekdays)},? (?:the )?(?P<day>{RANK})", parts),
            (rf"(?:{_WHICH} )?{weekday}", parts),
            (rf"(?:{_ZH_WHICH})?(?<!一){_ZH_WEEK}(?P<weekday>[一二三四五六日天1-7])(?!\d)", parts),
            (rf"(?:{_WHICH} |the |a )?(?:long )?(?P<weekend>weekend)\b", parts),
            (rf"(?:{_ZH_WHICH})?(?P<weekend>周末)", parts),
            (rf"(?<![第a-z])(?P<day>{_NUMERAL})(?:号(?!线|楼|航站|方案)|日(?![游内元]))", parts),
            (rf"{_WHICH} week\b", self._week),
            (rf"{_ZH_WHICH}{_ZH_WEEK}", self._week),
            (rf"{_WHICH} month\b", self._month),
            (rf"\b(?:in|for|early|mid|late|next)[ -]{month}", self._month),
            (rf"{_ZH_WHICH}月|{_ZH_YEAR}(?P<month>{_NUMERAL})月份?", self._month),
        ]  # fmt: skip
        self._rules: list[Rule] = [(re.compile(pattern), build) for pattern, build in rules]
        self._rank = re.compile(rf"(?:the )?(?P<day>{RANK})")
        self._range_end = re.compile(rf"{_TO}(?P<day>\d\d?(?!\d)|{CHINESE}){_NOT_A_DAY}")
        self._range_start = re.compile(rf"(?<![\d:./])(?P<day>\d\d?|{CHINESE}){_TO}$")

    def find(self, said: Utterance, free: str) -> list[Mention]:
        found: list[Mention] = []
        for pattern, build in self._rules:
            matches = list(pattern.finditer(free))
            matches = [match for match in matches if not _another_word(said, match)]
            for match in matches:
                groups = {name: text for name, text in match.groupdict().items() if text}
                found.append(Mention("date", *match.span(), build(groups)))
            if matches:
                free = blanked(free, (match.span() for match in matches))
        found += self._ranks(said, free, found)
        free = blanked(free, ((mention.start, mention.end) for mention in found))
        found += self._range_halves(free, found)
        return _share_months(said, sorted(found, key=lambda mention: mention.start))

    def _ranks(self, said: Utterance, free: str, dates: list[Mention]) -> list[Mention]:
        """ "The 5th" is a day unless it counts things, and "the fifth" only after "on" or so."""
        found = []
        for match in self._rank.finditer(free):
            mention = Mention("date", *match.span(), Day(day=whole(match["day"])))
            in_digits = match["day"][0].isdigit()
            if said.precedes("counted", mention) and not (in_digits and mention.value.day > 4):
                continue
            ranged = any(
                said.joins("range", day, mention) or said.joins("range", mention, day)
                for day in dates
            )
            if in_digits or ranged or mention.value.day > 10 or said.follows("on_day", mention):
                found.append(mention)
        return found

    def _range_halves(self, free: str, dates: list[Mention]) -> list[Mention]:
        """The bare number in "March 5-8" or "5 to 8 March"."""
        halves: list[Mention] = []
        for mention in dates:
            if mention.value.day is None or mention.value.vague:
                continue
            start = self._range_start.search(free, max(0, mention.start - 12), mention.start)
            for match in filter(None, (start, self._range_end.match(free, mention.end))):
                try:
                    day = whole(match["day"])
                except ValueError:
                    continue
                if 1 <= day <= 31 and all(half.start != match.start("day") for half in halves):
                    halves.append(Mention("date", *match.span("day"), Day(day=day)))
        return halves

    def _parts(self, groups: dict[str, str]) -> Day:
        which = int(self._which[groups["which"]]) if "which" in groups else None
        if "weekend" in groups:
            return Day(weekday=5, weeks_ahead=which or None, length=1)
        if name := groups.get("weekday"):
            weekday = int(self._weekdays.get(name) or self._weekday_numerals[name])
            coming = groups.get("which", "").endswith(("coming", "following"))
            return Day(weekday=weekday, weeks_ahead=None if coming else which)
        month = groups.get("month")
        return Day(
            year=int(groups["year"]) if "year" in groups else None,
            years_ahead=int(self._which[groups["years"]]) if "years" in groups else None,
            month=whole(self._months.get(month, month.replace("元", "1"))) if month else None,
            months_ahead=which,
            day=-1 if "last" in groups else whole(groups.get("day", "1")),
        )

    def _week(self, groups: dict[str, str]) -> Day:
        return Day(weekday=0, weeks_ahead=int(self._which[groups["which"]]), length=6)

    def _month(self, groups: dict[str, str]) -> Day:
        return replace(self._parts(groups), length=30)

    def _ahead(self, groups: dict[str, str]) -> Day:
        try:
            days = whole(groups["count"]) * (1 if groups["unit"] in ("day", "天") else 7)
        except ValueError:
            return Day(month=13, day=1)
        start = int(self._near[groups.get("near", "today")])
        return Day(days_ahead=start + (-days if "ago" in groups else days))

    def _nearby(self, groups: dict[str, str]) -> Day:
        offset = self._near[groups["near"]]
        return Day(days_after=int(offset[1:])) if offset[0] == "~" else Day(days_ahead=int(offset))

    def _feast(self, groups: dict[str, str]) -> Day:
        try:
            days = whole(groups.get("count", "0"))
        except ValueError:
            return Day(month=13, day=1)
        before = groups.get("side") in ("before", "前")
        return replace(
            self._day_of(self._feasts[groups["feast"]]), offset=-days if before else days
        )

    def _lunar(self, groups: dict[str, str]) -> Day:
        return replace(self._day_of("spring"), offset=whole(groups["lunar"]) - 1)

    def _day_of(self, feast: str) -> Day:
        if feast == "easter":
            return Day(among=tuple(easter(year) for year in range(2000, 2100)))
        if feast in self._moving:
            return Day(among=tuple(map(date.fromisoformat, self._moving[feast].split())))
        month, day = feast.split("-")
        return Day(month=int(month), day=int(day))


def _another_word(said: Utterance, match: re.Match[str]) -> bool:
    """ "We'd" folds to "wed", and the sun is no Sunday."""
    word = Mention("date", *match.span(), None)
    if match[0] == "wed":
        return len(said.typed(word)) > 3 or said.precedes("no_wednesday", word)
    return match[0] in ("sat", "sun") and said.follows("no_weekday", word)


def _any_of(words: dict[str, str]) -> str:
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return rf"(?:(?<![a-z])|(?![a-z]))(?:{choices})(?:(?![a-z])|(?<![a-z]))"


def _numeric(groups: dict[str, str]) -> Day:
    """Month first, unless that is impossible or a full date is written with dots."""
    month, day = int(groups["a"]), int(groups["b"])
    if month > 12 or "dotted" in groups:
        month, day = day, month
    year = int(groups["year"]) % 2000 + 2000 if "year" in groups else None
    return Day(year=year, month=month, day=day)


def _share_months(said: Utterance, dates: list[Mention]) -> list[Mention]:
    """In "the 5th to the 8th of March", the first day is in March too."""

    for at, (first, second) in enumerate(pairwise(dates)):
        day = first.value.day
        earlier = first.value == Day(day=day) and day < (second.value.day or 0)
        if earlier and said.joins("range", first, second):
            dates[at] = replace(first, value=replace(second.value, day=day))
    return dates
