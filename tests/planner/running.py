"""A planner on loopback, with a fixed clock and a search bounded by iterations alone."""

import uuid
from contextlib import contextmanager
from datetime import UTC, datetime

import httpx

from tests.support.serving import free_port, serve
from tripdesk_planner.app import create_app
from tripdesk_planner.settings import PlannerSettings

NOW = datetime(2027, 3, 1, 2, tzinfo=UTC)
MONDAY, TUESDAY = "2027-03-01", "2027-03-02"


def names(plan):
    return [[stop["name"] for stop in day["stops"]] for day in plan["days"]]


def stops(plan):
    return [stop for day in plan["days"] for stop in day["stops"]]


def legs(plan):
    return [leg for day in plan["days"] for leg in day["legs"]]


def codes(plan, part):
    return [remark["code"] for remark in plan["report"][part]]


def yuan(amount):
    return {"amount": str(amount), "currency": "CNY"}


class Person:
    def __init__(self, http, tokens, id, **claims):
        self._http, self._tokens, self.id, self._claims = http, tokens, id, claims

    def send(self, method, path, **options):
        headers = self._tokens.headers(self.id, **self._claims)
        return self._http.request(method, path, headers=headers, **options)

    def get(self, path, **query):
        return self.send("GET", path, params=query).raise_for_status().json()

    def ask(self, path="/api/itineraries", **wishes):
        outline = {} if "text" in wishes else {"city": "Beijing", "start_date": TUESDAY, "days": 2}
        return self.send("POST", path, json={**outline, **wishes})

    def plan(self, **wishes):
        reply = self.ask(**wishes)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def ask_change(self, plan, instruction=None, **fields):
        body = {"instruction": instruction, **fields} if instruction else fields
        return self.send("PATCH", f"/api/itineraries/{plan['id']}", json=body)

    def revise(self, plan, instruction=None, **fields):
        reply = self.ask_change(plan, instruction, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def upload(self, city, content, **form):
        content = content.encode() if isinstance(content, str) else content
        return self.send(
            "POST", "/api/places", files={"file": content}, data={"city": city, **form}
        )


class Running:
    def __init__(self, http, tokens):
        self.anonymous, self._tokens = http, tokens

    def person(self, id=None, **claims):
        return Person(self.anonymous, self._tokens, id or uuid.uuid4().hex, **claims)

    def guest(self):
        return self.person(role="guest")

    def admin(self):
        return self.person(role="admin")


@contextmanager
def running_planner(tokens, clock=lambda: NOW, **settings):
    usual = {
        "keys_dir": tokens.keys_dir,
        "booking_url": f"http://127.0.0.1:{free_port()}",
        "rate_limit": False,
        "solver_iterations": 40,
        "solver_seconds": 300,
        "provider_seconds_per_plan": 300,
        "provider_timeout_seconds": 100,
    }
    app = create_app(PlannerSettings(_env_file=None, **usual | settings), clock)
    with serve(app) as url, httpx.Client(base_url=url, timeout=300, trust_env=False) as http:
        yield Running(http, tokens)
