import pytest

from tests.agent.model.desk import CATALOGUE, UNHURRIED, situation
from tests.support.scripted_model import in_order, scripted_model
from tripdesk_agent.model import LanguageModels, ModelSettings


@pytest.fixture(scope="module")
def running_server():
    with scripted_model() as model:
        yield model


@pytest.fixture
def server(running_server):
    """Every test also shows that no request of ours was one that a real server would refuse."""
    running_server.requests.clear()
    running_server.rejected.clear()
    yield running_server
    assert running_server.rejected == []


@pytest.fixture
async def models(server):
    made = []

    def make(**settings):
        settings = ModelSettings(**{**server.settings, **UNHURRIED, **settings})
        made.append(LanguageModels(settings, CATALOGUE))
        return made[-1]

    yield make
    for each in made:
        await each.close()


@pytest.fixture
def begin(server, models):
    """A turn in which the model gives `replies` in order."""

    def session(*replies, text="Hello", outside=(), settings=None, **fields):
        server.play = in_order(*replies)
        return models(**settings or {}).session(text, situation(**fields), outside)

    return session
