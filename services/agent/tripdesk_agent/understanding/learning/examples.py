"""Example sentences, ours and an operator's: YAML that maps an intent to a list of sentences."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import yaml

from tripdesk_agent.yaml_files import SourceError, line_of, load_yaml, yaml_files
from tripdesk_shared.contracts.conversation import MAX_MESSAGE_CHARS

FOLDER = Path(__file__).parents[2] / "data" / "examples"
MAX_SENTENCES = 20_000
NEEDING_CONTEXT = frozenset(
    {
        "refine",
        "choose",
        "agree",
        "remark",
        "describe_option",
        "compare",
        "revise_plan",
        "show_plan",
        "book_stop",
    }
)

_ALTERNATIVES = re.compile(r"\(([^()|]*(?:\|[^()|]*)+)\)")


@dataclass(frozen=True)
class Example:
    text: str
    intent: str
    line: int
    """Shared by the variants of one sentence, which must not be split when calibrating."""
    operators: bool = False


def operator_files(project_dir: Path | None) -> list[Path]:
    return yaml_files(project_dir / "examples") if project_dir else []


def read_examples(project_dir: Path | None, flows: Collection[str]) -> list[Example]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    ours = [
        (intent, sentence, False)
        for file in yaml_files(FOLDER)
        for intent, sentences in yaml.load(file.read_bytes(), loader).items()
        for sentence in sentences
    ]
    built_in = {intent for intent, _, _ in ours}
    intents = built_in | set(flows)
    theirs: list[tuple[str, str, bool]] = []
    for file in operator_files(project_dir):
        theirs += ((intent, sentence, True) for intent, sentence in _checked(file, intents))
        if len(theirs) > MAX_SENTENCES:
            raise SourceError(file, 1, f"a project holds at most {MAX_SENTENCES:,} examples")
    # A flow's name, such as lounge_pass, is one more way to ask for it.
    named = dict.fromkeys(intent for intent, _, _ in theirs if intent not in built_in)
    theirs += ((intent, intent.replace("_", " "), True) for intent in named)
    return [
        Example(text, intent, line, operators)
        for line, (intent, sentence, operators) in enumerate(ours + theirs)
        for text in variants(sentence)
    ]


def variants(sentence: str) -> list[str]:
    """ "(Find|Book) a (room|suite)" gives as many sentences as its longest group has choices."""
    pieces = _ALTERNATIVES.split(sentence)
    groups = [piece.split("|") if at % 2 else [piece] for at, piece in enumerate(pieces)]
    return [
        " ".join("".join(group[turn % len(group)] for group in groups).split())
        for turn in range(max(map(len, groups)))
    ]


def _checked(file: Path, intents: Collection[str]) -> Iterator[tuple[str, str]]:
    document = load_yaml(file)
    if document is not None and not isinstance(document, dict):
        raise SourceError(file, 1, "expected a flow's name, then a list of sentences under it")
    for intent, sentences in (document or {}).items():
        line = line_of(document, [intent])
        if intent not in intents:
            close = get_close_matches(str(intent).lower(), intents, 1)
            hint = f"; did you mean '{close[0]}'?" if close else ""
            raise SourceError(file, line, f"'{intent}' is neither a flow nor an intent{hint}")
        if not isinstance(sentences, list):
            raise SourceError(file, line, f"'{intent}' needs a list of sentences, each after '- '")
        for index, sentence in enumerate(sentences):
            line = line_of(document, [intent, index])
            if isinstance(sentence, dict | list):
                raise SourceError(file, line, "put this sentence in quotes")
            if len(str(sentence)) > MAX_MESSAGE_CHARS:
                raise SourceError(file, line, f"longer than {MAX_MESSAGE_CHARS:,} characters")
            if sentence is not None and str(sentence).strip():
                yield intent, str(sentence)
