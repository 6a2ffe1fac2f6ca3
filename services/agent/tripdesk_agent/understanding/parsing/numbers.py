"""Numbers in digits, English words or Chinese numerals, and what they count."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import cn2an

from tripdesk_agent.understanding.parsing.spelling import BLANK, is_han
from tripdesk_agent.understanding.parsing.utterance import Mention, Utterance

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_RANKS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_WORDS |= {word: value for value, word in enumerate(_RANKS.split(), 1)}
_WORDS |= {"thirtieth": 30, "a": 1, "an": 1, "another": 1, "couple": 1}

_ONES = "|".join(_SMALL.split()[1:10])
_UNDER_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{_ONES}))?|{_SMALL.replace(' ', '|')})\b"
ENGLISH = (
    rf"(?<![a-z])(?:{_UNDER_100}|a(?= hundred| thousand))"
    rf"(?: (?:hundred|thousand)\b(?: (?:and )?{_UNDER_100})?){{0,2}}"
)
CHINESE = "[零一二两三四五六七八九十][零一二两三四五六七八九十百千万]{0,8}"
SMALL = rf"(?:(?<![\d.])\d{{1,3}}(?!\d)|{ENGLISH}|{CHINESE})"
RANK = (
    r"(?<![a-z\d])(?:\d{1,2} ?(?:st|nd|rd|th)|thirtieth|"
    rf"(?:(?:twenty|thirty)[ -]?)?(?:{_RANKS.replace(' ', '|')}))(?![a-z])"
)
_DIGITS = r"(?<![\d.])(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,9})(?:\.\d{1,2})?(?!\d)(?:k\b|[千万]\d?)?"
_ARTICLE = r"(?<![a-z])(?:(?:a )?couple(?: of)?|an?|another)(?= )"
_NUMBER = re.compile(
    rf"第(?P<place>{SMALL})|(?P<rank>{RANK})|{_DIGITS}|{ENGLISH}|{CHINESE}|(?P<article>{_ARTICLE})"
)
_SPANS = re.compile("(?:a )?fortnight|半个月")
_UNITS = (
    "nights", "days", "weeks", "hours", "rooms", "children", "adults", "others", "people", "stars",
    "rating", "seater", "cars", "things",
)  # fmt: skip
_UNITS_OF_AN_ARTICLE = ("nights", "days", "weeks", "children", "adults")


@dataclass(frozen=True)
class Price:
    amount: float
    currency: str | None = None


def value_of(words: str) -> float:
    """The value of what one of this module's patterns matched. Raises ValueError."""
    if is_han(words[-1]) or re.search("[千万]", words):
        return float(cn2an.cn2an(words, "smart"))
    if digits := re.match(r"[\d,.]+", words):
        return float(digits[0].replace(",", "")) * (1000 if words.endswith("k") else 1)
    if "couple" in words:
        return 2
    total = current = 0
    for word in re.findall("twenty|thirty|[a-z]+", words):
        if word == "thousand":
            total, current = current * 1000, 0
        elif word == "hundred":
            current *= 100
        else:
            current += _WORDS.get(word, 0)
    return total + current


def whole(words: str) -> int:
    return int(value_of(words))


def find_amounts(utterance: Utterance, free: str) -> Iterator[Mention]:
    """`free` is the utterance's text without what other mentions have taken."""
    for span in _SPANS.finditer(free):
        yield Mention("days", *span.span(), 15 if is_han(span[0]) else 14)
    free = _SPANS.sub(lambda span: BLANK * len(span[0]), free)
    taken = 0
    for found in _NUMBER.finditer(free):
        try:
            value = value_of(found["place"] or found[0])
        except (ValueError, KeyError):
            continue
        number = Mention("number", *found.span(), int(value) if value == int(value) else value)
        if found.start() >= taken and (mention := _amount(utterance, free, found, number)):
            taken = mention.end
            yield mention


def _amount(said: Utterance, free: str, found: re.Match[str], number: Mention) -> Mention | None:
    start, end, value = number.start, number.end, number.value
    if found["place"] or found["rank"]:
        if said.precedes("plan_day", number):
            return Mention("plan_day", start, end + (free[end : end + 1] == "天"), value)
        if said.follows("from_the_end", number) or said.precedes("from_the_end", number):
            return Mention("ordinal", start, end, -value)
        return None if said.precedes("no_rank", number) else Mention("ordinal", start, end, value)
    if not found["article"]:
        if said.follows("plan_day", number):
            return Mention("plan_day", start, end, value)
        if said.follows("option", number):
            return Mention("ordinal", start, end, value)
    for unit in _UNITS_OF_AN_ARTICLE if found[0] in ("a", "an") else _UNITS:
        if words := said.lexicon.cues["after", unit].match(free, end):
            if found["article"] and said.precedes("no_length", Mention("", start, words.end(), 0)):
                return None
            if unit == "weeks":
                unit, value = "days", value * 7
            return Mention(unit, start, words.end(), value)
    if found["article"]:
        return None
    if price := _price(said, free, number):
        return price
    if said.follows("party", number) and value <= 50 and not said.precedes("no_number", number):
        return Mention("people", start, end, value)
    vague = (is_han(found[0]) or found[0] == "one") and not (
        said.follows("bare_number", number) and said.precedes("bare_number", number)
    )
    glued = free[start - 1 : start].isascii() and free[start - 1 : start].isalpha()
    return None if vague or glued else number


def _price(said: Utterance, free: str, number: Mention) -> Mention | None:
    start, end = number.start, number.end
    sign = said.lexicon.cues["before", "currency"].search(free, max(0, start - 12), start)
    name = said.lexicon.cues["after", "currency"].match(free, end)
    if sign or name:
        if number.value == 1 and is_han(free[start]):
            return None  # 一块 also means "together".
        currency = said.lexicon.values((name or sign or [""])[0], "currency")
        span = (sign.start() if sign else start, name.end() if name else end)
        return Mention("price", *span, Price(number.value, next(iter(currency), None)))
    limit = said.follows("limit", number) or said.precedes("limit", number)
    if limit and number.value >= 20:
        return Mention("price", start, end, Price(number.value))
    return None
