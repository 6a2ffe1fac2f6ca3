from contextlib import asynccontextmanager

import httpx
import pytest

from tests.support.serving import serve
from tripdesk_shared.contracts.common import Money
from tripdesk_shared.identity import INNER_AUDIENCE, Caller, Embedding, Member, inner_token
from tripdesk_shared.keys import SigningKeys, ensure_keys
from tripdesk_shared.service import service_app
from tripdesk_shared.settings import ServiceSettings


class Settings(ServiceSettings):
    service = "sample"


@pytest.fixture(scope="module")
def client(tokens):
    @asynccontextmanager
    async def lifespan(_):
        yield

    settings = Settings(keys_dir=tokens.keys_dir, max_body_bytes=200)
    app = service_app(settings, lifespan=lifespan, ready=lambda _: None)

    @app.get("/me")
    def me(caller: Member) -> str:
        return caller.passenger_id

    @app.get("/embed")
    def embed(_: Embedding) -> str:
        return "allowed"

    @app.post("/echo")
    def echo(money: Money) -> Money:
        return money

    @app.get("/broken")
    def broken() -> None:
        raise RuntimeError("a secret")

    with serve(app) as url, httpx.Client(base_url=url) as client:
        yield client


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_identity_comes_from_the_token_and_no_header(client, tokens):
    headers = {**tokens.headers("7"), "X-Passenger-Id": "P 8"}
    assert client.get("/me/", headers=headers).json() == "P 7"
    assert client.get("/me", headers={"X-Passenger-Id": "P 8"}).status_code == 401


@pytest.mark.parametrize(("audience", "seconds"), [("tripdesk", 60), (INNER_AUDIENCE, -60)])
def test_an_outer_or_expired_token_is_refused(client, tokens, audience, seconds):
    keys = SigningKeys(tokens.keys_dir, "gateway")
    token = keys.sign({"sub": "7"}, audience=audience, seconds=seconds)
    assert client.get("/me", headers=bearer(token)).status_code == 401


def test_a_token_from_another_key_is_refused(client, tmp_path):
    ensure_keys(tmp_path)
    token = inner_token(SigningKeys(tmp_path, "gateway"), Caller(id="7"))
    assert client.get("/me", headers=bearer(token)).status_code == 401


def test_the_agents_key_can_ask_for_embeddings_and_nothing_else(client, tokens):
    keys = SigningKeys(tokens.keys_dir, "agent")
    service = bearer(inner_token(keys, Caller(id="agent", scope="embed")))
    person = bearer(inner_token(keys, Caller(id="7")))
    assert client.get("/embed", headers=service).json() == "allowed"
    assert client.get("/me", headers=service).status_code == 403
    assert client.get("/me", headers=person).status_code == 401


def test_money_is_exact_text(client):
    reply = client.post("/echo", json={"amount": 180, "currency": "CHF"})
    assert reply.json() == {"amount": "180.00", "currency": "CHF"}


def test_a_large_body_is_refused_with_or_without_a_length(client):
    headers = {"Content-Type": "application/json"}
    for content in (b" " * 300, iter([b" " * 150] * 2)):
        assert client.post("/echo", content=content, headers=headers).json()["code"] == "too_large"


def test_a_failure_keeps_its_request_id_and_hides_its_cause(client):
    reply = client.get("/broken", headers={"X-Request-ID": "request-1234"})
    assert (reply.status_code, reply.json()["request_id"]) == (500, "request-1234")
    assert "secret" not in reply.text
