from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import ValidationError

from tests.support.serving import free_port
from tripdesk_gateway.settings import GatewaySettings

# A window opens at its first request, so a day is never over before the test is.
THREE = "3/day"


def statuses(client, count, path="/api/bookings", **options):
    return [client.get(path, **options).status_code for _ in range(count)]


def coming_from(address):
    return {"headers": {"X-Forwarded-For": address}}


def test_one_users_limit_leaves_the_others_alone(start):
    desk = start(rate_limit=True, user_rate=THREE)
    anna, ben = desk.register(), desk.register()
    assert statuses(anna, 4) == [200, 200, 200, 429]
    refusal = anna.get("/api/me")
    assert refusal.json()["code"] == "rate_limited"
    assert 0 < int(refusal.headers["Retry-After"]) <= 86_400
    assert statuses(ben, 1) == [200]
    assert statuses(desk.admin(), 4) == [200] * 4


def test_off_lifts_every_limit(start, monkeypatch):
    monkeypatch.setenv("TRIPDESK_RATE_LIMIT", "off")
    desk = start(rate_limit=GatewaySettings().rate_limit, user_rate=THREE, address_rate=THREE)
    assert statuses(desk.register(), 5) == [200] * 5


def test_a_rate_that_cannot_be_read_stops_the_start():
    with pytest.raises(ValidationError, match="user_rate"):
        GatewaySettings(user_rate="often")


def test_a_forwarded_address_is_ignored_unless_the_proxy_is_trusted(start):
    desk = start(rate_limit=True, address_rate=THREE)
    seen = [statuses(desk, 1, **coming_from(f"192.0.2.{n}"))[0] for n in range(4)]
    assert seen == [401, 401, 401, 429]
    assert statuses(desk, 1, "/healthz") == [200]


def test_behind_a_trusted_proxy_each_client_has_its_own_limit(start):
    desk = start(rate_limit=True, address_rate=THREE, trusted_proxies="127.0.0.0/8")
    forged = [statuses(desk, 1, **coming_from(f"192.0.2.{n}, 198.51.100.1"))[0] for n in range(4)]
    one_network = [statuses(desk, 1, **coming_from(f"2001:db8::{n}"))[0] for n in range(4)]
    assert forged == one_network == [401, 401, 401, 429]


def test_guessing_locks_a_name_at_that_address_whether_or_not_it_exists(start):
    desk = start(rate_limit=True, failed_login_rate=THREE, trusted_proxies="127.0.0.1")
    for name in ("admin", "nobody"):
        with ThreadPoolExecutor(6) as pool:
            guesses = pool.map(desk.try_login, [name] * 6, ["a guess"] * 6)
        assert sorted(guess.status_code for guess in guesses) == [401] * 3 + [429] * 3
    assert desk.try_login("admin").status_code == 429
    assert desk.try_login("admin", **coming_from("192.0.2.1")).status_code == 200


def test_guesses_spread_over_names_or_addresses_are_limited_too(start):
    limits = {"failed_login_name_rate": THREE, "failed_login_address_rate": THREE}
    desk = start(rate_limit=True, trusted_proxies="127.0.0.1", **limits)
    names = [desk.try_login(f"name-{n}").status_code for n in range(4)]
    places = [desk.try_login("x", **coming_from(f"192.0.2.{n}")).status_code for n in range(4)]
    assert names == places == [401, 401, 401, 429]


def test_signing_in_forgives_earlier_typos(start):
    desk = start(rate_limit=True, failed_login_rate=THREE)
    for _ in range(2):
        assert [desk.try_login("admin", "a typo").status_code for _ in range(2)] == [401, 401]
        assert desk.try_login("admin").status_code == 200


def test_an_address_gets_only_so_many_guests(start):
    desk = start(rate_limit=True, guest_rate=THREE)
    assert [desk.post("/api/guest/").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert desk.post("/api/session/guest").status_code == 429


def test_replicas_count_together_in_redis(start, redis_url, monkeypatch):
    monkeypatch.setattr("tripdesk_gateway.rates.REDIS_SECONDS", 60)
    one, other = (start(rate_limit=True, address_rate=THREE, redis_url=redis_url) for _ in "ab")
    assert statuses(one, 2) + statuses(other, 2) == [401, 401, 401, 429]


def test_without_redis_the_process_counts_and_health_says_so(start):
    desk = start(rate_limit=True, user_rate=THREE, redis_url=f"redis://127.0.0.1:{free_port()}")
    assert statuses(desk.register(), 4) == [200, 200, 200, 429]
    assert "redis" in desk.get("/health").json()["degraded"]
