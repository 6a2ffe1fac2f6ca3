from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.policy.desk import Desk
from tests.policy.fakes import embeddings_endpoint
from tests.support.policy import policy_service
from tripdesk_policy.documents import ingestion


@pytest.fixture(scope="package")
def desk(tokens):
    """The demo desk on the real models. Tests add documents under collections of their own."""
    with (
        # A worker that retired between two tests would have to import torch again.
        patch.object(ingestion, "WORKER_IDLE_SECONDS", float("inf")),
        policy_service(tokens.keys_dir, blocked_terms="黄牛票, Rival Air") as url,
    ):
        yield Desk(url, tokens)


@pytest.fixture
def endpoint():
    with embeddings_endpoint() as fake:
        yield fake


@pytest.fixture
def start(tokens, endpoint, tmp_path):
    """Starts an empty replica that embeds through the endpoint, and so imports no torch."""

    @contextmanager
    def replica(**settings):
        defaults = {"data_dir": tmp_path, "demo": False, "embedding_base_url": endpoint.url}
        with policy_service(tokens.keys_dir, **defaults | settings) as url:
            yield Desk(url, tokens)

    return replica
