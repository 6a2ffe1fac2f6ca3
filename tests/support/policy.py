"""The policy service on loopback, ready to answer from the demo handbook."""

import tempfile
from contextlib import contextmanager

import httpx

from tests.support.serving import serve, wait_until
from tripdesk_policy.app import create_app
from tripdesk_policy.settings import PolicySettings

# The first start on a machine downloads and prepares the models.
FIRST_START_SECONDS = 1200


def is_ready(url):
    reply = httpx.get(f"{url}/readyz", timeout=60, trust_env=False)
    assert reply.json().get("code") != "model_unavailable", reply.json()["detail"]
    return reply.is_success


@contextmanager
def policy_service(keys_dir, *, port=0, **settings):
    """Yields the base URL: `with policy_service(tokens.keys_dir) as url`."""
    with tempfile.TemporaryDirectory(prefix="tripdesk-policy-") as folder:
        app = create_app(PolicySettings(**{"data_dir": folder, "keys_dir": keys_dir, **settings}))
        with serve(app, port) as url:
            wait_until(lambda: is_ready(url), seconds=FIRST_START_SECONDS, what="policy search")
            yield url
