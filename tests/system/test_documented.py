"""The manual names everything that an operator can set or type."""

import re
from importlib import import_module
from pathlib import Path

import pytest
import typer

from tripdesk.__main__ import app

DOCS = Path(__file__).parents[2] / "docs"


def variables(kind):
    for name, field in kind.model_fields.items():
        alias = field.validation_alias
        yield getattr(alias, "choices", [alias])[0] or f"TRIPDESK_{name.upper()}"


@pytest.mark.parametrize("service", ["gateway", "agent", "booking", "policy", "planner"])
def test_every_setting_is_in_the_docs(service):
    kind = getattr(import_module(f"tripdesk_{service}.settings"), f"{service.title()}Settings")
    named = set(re.findall(r"\w+", " ".join(page.read_text() for page in DOCS.rglob("*.md"))))
    assert set(variables(kind)) - named == set()


def test_every_command_is_on_the_commands_page():
    page = (DOCS / "cli.md").read_text()
    commands = typer.main.get_command(app).commands
    assert [name for name in commands if not re.search(rf"`{name}\b", page)] == []
