"""`tripdesk up`, as a newcomer meets it."""

import re
import signal
import socket
from contextlib import closing, suppress

import httpx
import psutil
import pytest

from tests.support.command import READY, Command
from tests.support.serving import wait_until
from tests.support.stack import User, trained_understanding
from tests.system.first_conversation import CHINESE, hold_first_conversation
from tripdesk.launcher.data_folder import in_use, occupy
from tripdesk.launcher.ports import free_ports


@pytest.fixture
def tripdesk(tmp_path):
    return Command(tmp_path)


def services_of(launcher):
    children = psutil.Process(launcher.pid).children()
    return {child.cmdline()[-1].removeprefix("tripdesk_"): child for child in children}


def ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_first_run_serves_the_first_conversation_and_a_restart_keeps_everything(tripdesk):
    [port] = free_ports(1)
    url = f"http://127.0.0.1:{port}"
    with tripdesk.up("--port", port) as launcher:
        assert f"{READY} {url}" in launcher.printed()
        passwords = dict(re.findall(r"Sign in as (\w+) +password: (\w+)", launcher.printed()))
        demo = User(url, "demo", passwords["demo"])
        assert demo.json("POST", "/api/policy/search", query="baggage allowance")["items"]
        hold_first_conversation(demo, CHINESE)
        bookings = demo.bookings()
        pending = demo.say("取消我的酒店")["approval"]
        assert bookings[0]["title"] in tripdesk("ask", "show my bookings").stdout

        services = services_of(launcher)
        assert services.keys() == {"gateway", "agent", "booking", "policy", "planner"}
        launcher.send_signal(signal.SIGINT)
        assert launcher.wait(120) == 0
        assert all(map(ended, services.values()))
    logs = "".join(log.read_text() for log in (tripdesk.folder / "data/logs").iterdir())
    assert not any(password in logs for password in passwords.values())

    changed = {"TRIPDESK_ADMIN_PASSWORD": "a changed setting"}
    with tripdesk.up("--port", port, "--no-planner", **changed) as launcher, closing(demo):
        assert passwords["demo"] not in launcher.printed()
        assert demo.bookings() == bookings
        assert demo.json("GET", f"/api/threads/{demo.thread_id}")["approval"] == pending
        User(url, "admin", "a changed setting").close()
        assert demo.json("GET", "/api/config")["planner"] is False

        services_of(launcher)["booking"].kill()
        wait_until(lambda: "booking stopped" in launcher.printed())
        wait_until(lambda: demo.get("/api/bookings").is_success, seconds=200)
        assert [booking["status"] for booking in demo.say("y")["bookings"]] == ["cancelled"]

        services = services_of(launcher)
        launcher.kill()
        wait_until(lambda: all(map(ended, services.values())), what="orphans to end")
    wait_until(lambda: not in_use(tripdesk.folder / "data"))


def test_a_taken_port_is_named_before_anything_starts(tripdesk):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in tripdesk("up", "--port", port, status=1).stderr
    assert not (tripdesk.folder / "data").exists()


def test_two_desks_cannot_share_a_data_folder(tripdesk):
    with occupy(tripdesk.folder / "data"):
        refusal = tripdesk("up", "--port", *free_ports(1), status=1).stderr
    assert "in use by another `tripdesk up`" in refusal


def test_a_model_that_cannot_be_downloaded_is_named_and_no_password_is_lost(tripdesk):
    [port] = free_ports(1)
    (tripdesk.folder / "data").mkdir()
    (tripdesk.folder / "data/understanding").symlink_to(trained_understanding())
    offline = {"HF_HOME": str(tripdesk.folder / "models"), "HF_HUB_OFFLINE": "1"}
    result = tripdesk("up", "--port", port, "--no-planner", "--no-demo", status=1, **offline)
    assert re.search(r"The model \S+ could not be downloaded", result.stderr)
    assert READY not in result.stdout
    assert re.search(r"The password of admin is \w+", result.stdout)
    with pytest.raises(httpx.ConnectError):
        httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False)
