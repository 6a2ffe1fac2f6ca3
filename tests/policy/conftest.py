from contextlib import contextmanager

import pytest

from tests.policy.desk import Desk
from tests.policy.fakes import embeddings_endpoint
from tests.support.policy import policy_service


@pytest.fixture(scope="package")
def desk(tokens):
    """The demo desk on the real models. Tests add documents under collections of their own."""
    with policy_service(tokens.keys_dir, blocked_terms="黄牛票, Rival Air") as url:
        yield Desk(url, tokens)


@pytest.fixture
def endpoint():
    with embeddings_endpoint() as fake:
        yield fake


@pytest.fixture
def start(tokens, endpoint, tmp_path):
    """Starts an empty replica that embeds through the endpoint."""

    @contextmanager
    def replica(**settings):
        defaults = {"data_dir": tmp_path, "demo": False, "embedding_base_url": endpoint.url}
        with policy_service(tokens.keys_dir, **defaults | settings) as url:
            yield Desk(url, tokens)

    return replica
