"""Expressions in `condition` and `set_slot` steps, evaluated by simpleeval."""

import ast
from collections.abc import Mapping
from datetime import date, timedelta
from functools import cache
from typing import Any

from simpleeval import EvalWithCompoundTypes

CONSTANTS = {"true": True, "false": False, "null": None}
CONTEXT = ("today", "language", "focus", "preferences", "traveller")


def _add_days(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def _days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days


FUNCTIONS = {
    **{function.__name__: function for function in (len, min, max, abs, round, int, str)},
    "add_days": _add_days,
    "days_between": _days_between,
}


@cache
def _parse(source: str) -> ast.expr:
    return ast.parse(source.strip(), mode="eval").body


@cache
def names_in(source: str) -> frozenset[str]:
    """The slots that an expression reads. Raises SyntaxError."""
    names = {node.id for node in ast.walk(_parse(source)) if isinstance(node, ast.Name)}
    return frozenset(names - {*CONSTANTS, *CONTEXT, *FUNCTIONS})


def evaluate(source: str, names: Mapping[str, Any]) -> Any:
    evaluator = EvalWithCompoundTypes(functions=dict(FUNCTIONS), names={**CONSTANTS, **names})
    return evaluator.eval(source, previously_parsed=_parse(source))
