"""The clients of the gateway, against the running services."""

import io
import json
import stat
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support.serving import free_port
from tests.support.stack import ADMIN_PASSWORD, PASSWORD
from tripdesk.__main__ import main
from tripdesk.saved import saved


@pytest.fixture
def tripdesk(stack, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TRIPDESK_CONFIG_DIR", str(tmp_path))

    def run(*arguments, typing="", status=0):
        monkeypatch.setattr(sys, "argv", ["tripdesk", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typing))
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        assert ended.value.code == status, out + err
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture
def anna(stack, tripdesk):
    anna = stack.register()
    tripdesk("login", anna.username, "--url", stack.url, typing=PASSWORD)
    return anna


def test_help_loads_no_service_and_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "tripdesk", "--help"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    loaded = {line.split("|")[-1].strip().partition(".")[0] for line in lines}
    assert "typer" in loaded
    assert not [name for name in loaded if name.startswith("tripdesk_")]
    assert not loaded & {"httpx", "pydantic", "fastapi", "sqlalchemy"}


def test_chat_shows_a_table_then_a_card_and_books_on_a_yes(tripdesk, anna):
    typing = "I need a hotel in Paris tomorrow\nthe first one\n"
    shown = tripdesk("chat", "--thread", "巴黎 trip", "--trace", typing=typing)
    first = anna.json("GET", "/api/threads/巴黎 trip")["messages"][1]["reply"]["options"][0]
    assert any(
        line.startswith("1 ") and first["title"] in line and first["price"]["amount"] in line
        for line in shown.out.splitlines()
    )
    assert "turn 2: local" in shown.err
    assert anna.bookings() == []

    resumed = tripdesk("chat", "--thread", "巴黎 trip", typing="y\n").out
    [booking] = anna.bookings()
    assert resumed.index(booking["total"]["amount"]) < resumed.index("you> y")
    assert booking["id"] in resumed
    assert "巴黎 trip" in tripdesk("threads").out


def test_ask_prints_the_reply_as_json_for_scripts(tripdesk, anna):
    reply = json.loads(tripdesk("ask", "--json", "帮我查一下从北京飞上海的航班").out)
    assert {option["city"] for option in reply["options"]} == {"Shanghai"}


def test_bookings_are_listed_and_exported(tripdesk, anna, tmp_path):
    booking = anna.book(anna.json("GET", "/api/offers/cars", city="London")["items"][0])
    assert booking["id"] in tripdesk("bookings").out
    tripdesk("bookings", "--csv", tmp_path / "b.csv", "--ics", tmp_path / "b.ics")
    assert booking["id"] in (tmp_path / "b.csv").read_text()
    assert (tmp_path / "b.ics").read_text().count("BEGIN:VEVENT") >= 1
    assert "staff" in tripdesk("bookings", "--all", "--csv", "-", status=1).err


def test_preferences_are_set_seen_and_erased(tripdesk, anna):
    def remembered():
        return {k: v for k, v in json.loads(tripdesk("prefs", "--json").out).items() if v}

    tripdesk("prefs", "set", "cabin=business", "hotel-tier=luxury")
    assert remembered() == {"cabin": "business", "hotel_tier": "luxury"}
    assert "There are: language" in tripdesk("prefs", "set", "seat=aisle", status=1).err
    tripdesk("prefs", "erase", "cabin")
    assert remembered() == {"hotel_tier": "luxury"}
    tripdesk("prefs", "erase")
    assert remembered() == {}
    anna.say("hello")
    assert "erased" in tripdesk("prefs", "summary", anna.thread_id, "--erase").out
    assert "no summary" in tripdesk("prefs", "summary", anna.thread_id).out


def test_the_graph_and_each_flow_print_as_mermaid(tripdesk, anna):
    assert "understand" in tripdesk("graph").out
    assert "-->" in tripdesk("graph", tripdesk("graph", "--list").out.split()[0]).out


def test_an_admin_manages_accounts_whose_names_stay_text(tripdesk, stack, monkeypatch):
    monkeypatch.setenv("TRIPDESK_ADMIN_PASSWORD", ADMIN_PASSWORD)
    users, name = ("users", "--url", stack.url), "[bold]cli\x9b2J"
    tripdesk(*users, "add", name, "--role", "staff", typing=PASSWORD)
    assert "[bold]cli2J" in tripdesk(*users).out
    tripdesk(*users, "set", name, "--passenger-id", "CLI 1")
    tripdesk(*users, "password", name, typing="another password")
    made = stack.sign_in(name, "another password")
    assert (made.account["role"], made.passenger_id) == ("staff", "CLI 1")
    tripdesk(*users, "delete", made.id, typing="n\n", status=1)
    assert made.get("/api/me").status_code == 200
    tripdesk(*users, "delete", made.id, "--yes")
    assert made.get("/api/me").status_code == 401


def test_a_saved_login_renews_itself_until_logout(tripdesk, anna, stack, tmp_path):
    assert stat.S_IMODE((tmp_path / "saved.json").stat().st_mode) == 0o600
    assert PASSWORD not in (tmp_path / "saved.json").read_text()
    with saved() as state:
        state.tokens[stack.url][anna.username].token = "long.since.expired"
    assert "no bookings" in tripdesk("bookings").out
    assert "admin" in tripdesk("users", status=1).err
    with saved() as state:
        token = state.tokens[stack.url][anna.username].token
    tripdesk("logout")
    assert anna.get("/api/me", headers={"Authorization": f"Bearer {token}"}).status_code == 401
    assert "tripdesk login" in tripdesk("bookings", "--url", stack.url, status=1).err


def test_a_desk_that_is_not_there_or_a_wrong_password_gets_one_sentence(tripdesk, stack):
    assert "tripdesk up" in tripdesk("ask", "hi", "--url", f"localhost:{free_port()}", status=1).err
    assert "is wrong" in tripdesk("login", "x", "--url", stack.url, typing="no", status=1).err
