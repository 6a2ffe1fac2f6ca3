from pathlib import Path

import pytest

from tests.support.stack import trained_understanding
from tripdesk_agent.project import load_project
from tripdesk_agent.understanding import Understanding


@pytest.fixture(scope="session")
def catalogue():
    return load_project(None).catalogue


@pytest.fixture(scope="session")
def cache_dir():
    return Path(trained_understanding())


@pytest.fixture(scope="session")
def understanding(catalogue, cache_dir):
    return Understanding.load(catalogue, project_dir=None, cache_dir=cache_dir)
