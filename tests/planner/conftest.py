from contextlib import ExitStack

import pytest

from tests.planner.running import running_planner


@pytest.fixture(scope="session")
def planner(tokens, tmp_path_factory):
    """Shared, with the demo catalogue. Import only cities that no other test uses."""
    with running_planner(tokens, data_dir=tmp_path_factory.mktemp("planner")) as running:
        yield running


@pytest.fixture
def start_planner(tokens, tmp_path):
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(
            running_planner(tokens, **{"data_dir": tmp_path, **settings})
        )


@pytest.fixture
def guest(planner):
    return planner.guest()
