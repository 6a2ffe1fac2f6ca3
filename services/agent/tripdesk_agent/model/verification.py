"""Model-written text reaches a traveller only if it rests on evidence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tripdesk_agent.model.prompts import wording
from tripdesk_shared.contracts.common import Language
from tripdesk_shared.figures import same_figures, unsupported

MAX_REPLY_CHARS = 3000


@dataclass(frozen=True)
class Evidence:
    ours: Sequence[str] = ()
    """From booking or policy: the only proof of a fee or a rule."""
    outside: Sequence[str] = ()
    """From outside tools, the web or the operator's guidance."""
    said: Sequence[str] = ()
    """The traveller's own words."""


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    patterns = wording("claims")[kind]
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.I | re.M)


def _says(kind: str, text: str) -> bool:
    return bool(_pattern(kind).search(text.replace("’", "'").replace("*", "")))


def _rules(text: str) -> set[str]:
    topics = wording("claims")["rules"]
    return {topic for topic, pattern in topics.items() if re.search(pattern, text, re.I)}


def sentences(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?])\s+|(?<=[。！？；])|\n", text)
    return [part.strip() for part in parts if part.strip()]


def _in_language(text: str, language: Language) -> bool:
    chinese, words = len(re.findall("[\u3400-\u9fff]", text)), len(re.findall("[a-z]{2,}", text))
    return chinese >= words / 2 if language == "zh" else words >= chinese / 2


def problems(text: str, evidence: Evidence, language: Language, *, committed: bool) -> list[str]:
    """What is wrong with `text`, in words for the model. Empty when it may be shown."""
    words = wording("assistants")["problems"]
    if not text.strip() or len(text) > MAX_REPLY_CHARS or _says("unfit", text):
        return [words["unfit"]]
    ruling = [s for s in sentences(text) if _rules(s)]
    stated = _rules(" ".join(s for s in ruling if not s.endswith(("?", "？"))))
    missing = unsupported(text, [*evidence.ours, *evidence.outside], said=evidence.said)
    missing += unsupported("\n".join(ruling), evidence.ours)
    faults = {
        "figures": bool(missing),
        "rule": bool(stated - _rules("\n".join(evidence.ours))),
        "done": not committed and _says("done", text),
        "consent": _says("consent", text),
        "language": not _in_language(text, language),
    }
    named = ", ".join(dict.fromkeys(missing))
    return [words[fault].format(figures=named) for fault, found in faults.items() if found]


def is_faithful(original: str, rewritten: str, language: Language) -> bool:
    """Whether a rewrite has the same figures, claims, rules and question."""

    def gist(text: str) -> tuple[object, ...]:
        asks = "?" in text or "？" in text
        return _says("done", text), _says("consent", text), _rules(text), asks

    return (
        len(original) / 4 <= len(rewritten) <= 2 * len(original) + 100
        and not _says("unfit", rewritten)
        and _in_language(rewritten, language)
        and gist(original) == gist(rewritten)
        and same_figures(original, rewritten)
    )


def addresses_a_booking(text: str) -> bool:
    """Whether outside text poses as the desk, by reporting a write or asking for a yes."""
    return _says("consent", text) or (_says("done", text) and _says("personal", text))
