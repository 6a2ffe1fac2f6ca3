"""A booking service on real HTTP, with a clock that the test moves."""

from contextlib import ExitStack

import pytest

from tests.booking.running import running_desk


@pytest.fixture(scope="session")
def _shared_desk(tmp_path_factory, tokens):
    with running_desk(tmp_path_factory.mktemp("booking"), tokens) as desk:
        yield desk


@pytest.fixture(scope="session")
def _shared_postgres_desk(tmp_path_factory, tokens, postgres):
    url = postgres.create_database("shared_booking_desk")
    with running_desk(tmp_path_factory.mktemp("booking"), tokens, database_url=url) as desk:
        yield desk


@pytest.fixture
def sqlite_desk(_shared_desk):
    """The demo inventory. Each test gets weeks of its own, so stock is never shared."""
    return _shared_desk.in_fresh_weeks()


@pytest.fixture
def postgres_desk(_shared_postgres_desk):
    return _shared_postgres_desk.in_fresh_weeks()


@pytest.fixture(params=["sqlite", "postgres"])
def desk(request):
    """On both stores. Whatever the test did, the books must balance afterwards."""
    desk = request.getfixturevalue(f"{request.param}_desk")
    yield desk
    assert desk.person(role="admin").get("/api/ledger/check")["problems"] == []


@pytest.fixture
def new_desk(tmp_path, tokens):
    """Starts a service of the test's own: `new_desk(demo=False, database_url=...)`."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(running_desk(tmp_path, tokens, **settings))
