from contextlib import ExitStack

import pytest

from tests.agent.runtime.running import Network, running_agent
from tests.booking.running import running_desk
from tests.support.serving import serve
from tests.support.stack import trained_understanding


@pytest.fixture(scope="package")
def _booking(tmp_path_factory, tokens):
    with running_desk(tmp_path_factory.mktemp("booking"), tokens) as desk:
        desk.network = Network(desk)
        with serve(desk.network.app) as desk.network_url:
            yield desk


@pytest.fixture
def booking(_booking):
    _booking.network.heal()
    return _booking.in_fresh_weeks()


@pytest.fixture(scope="package")
def agent_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("agent")
    (folder / "understanding").symlink_to(trained_understanding())
    return folder


@pytest.fixture(scope="package")
def _sqlite_agent(_booking, agent_folder):
    with running_agent(_booking, agent_folder, booking_url=_booking.network_url) as agent:
        yield agent


@pytest.fixture(scope="package")
def _postgres_agent(_booking, agent_folder, postgres):
    url = postgres.create_database("agent_runtime")
    with running_agent(
        _booking, agent_folder, booking_url=_booking.network_url, database_url=url
    ) as agent:
        yield agent


@pytest.fixture(params=["sqlite", "postgres"])
def agent(request, booking):
    return request.getfixturevalue(f"_{request.param}_agent")


@pytest.fixture
def anna(_sqlite_agent, booking):
    return _sqlite_agent.traveller()


@pytest.fixture
def new_agent(booking, agent_folder):
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(
            running_agent(booking, agent_folder, **settings)
        )
