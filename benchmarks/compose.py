"""Brings compose up with three agents and two policy-rags, and shows that it behaves as one desk.

It is a compose project of its own, on a free port, and is removed afterwards with its volumes.
The variables of docs/deploying.md, such as PYTHON_IMAGE, are taken from the environment.
"""

import argparse
import os
import subprocess
import tempfile
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx

from tests.support.serving import free_port, wait_until
from tests.support.stack import User

ROOT = Path(__file__).parents[1]
UP = ("up", "--detach", "--wait", "--scale", "agent=3", "--scale", "policy-rag=2")
SERVICES = ("gateway", "agent", "booking", "policy-rag", "planner")
DOCUMENT = "# Harps\n\nA concert harp travels in the hold for a flat fee of 417 francs.\n"
INSPECT = """
import glob, importlib.util, os
keys = {path.split("/")[2] for path in glob.glob("/secrets/*/*.pem")} - {"public"}
print(os.getuid(), bool(importlib.util.find_spec("torch")), *keys or ["none"])
"""


def run(*command):
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def compose(*arguments):
    return run("docker", "compose", "--progress", "quiet", *arguments)


def sign_in(url, name):
    path = f"/secrets/gateway/TRIPDESK_{name.upper()}_PASSWORD"
    return User(url, name, compose("exec", "-T", "gateway", "cat", path))


def book_by_chat(user, number):
    """Returns the replica that took each turn."""
    day = datetime.now(UTC).date() + timedelta(days=20 + 5 * number)
    request = f"Book a flight from Beijing to Shanghai on {day}"
    config, replicas = {"configurable": {"thread_id": f"trial-{number}"}}, []
    for text in (request, "the first one", "yes"):
        reply = user.post("/api/graph/", json={"user_input": text, "config": config})
        replicas.append(reply.raise_for_status().headers["X-Served-By"])
    [booking] = reply.json()["bookings"]
    print(f"  {booking['id']}: {' -> '.join(replicas)}")
    return replicas


def show_spread(user):
    print("Conversations (search, choose, approve) and the replica that took each turn:")
    conversations = [book_by_chat(user, number) for number in range(6)]
    turns = Counter(replica for replicas in conversations for replica in replicas)
    print(f"Turns by replica: {dict(turns)}")
    assert len(turns) == 3 and all(len(set(replicas)) > 1 for replicas in conversations)


def replicas_that_find_the_document(admin):
    finders = set()

    def both():
        # New words each time, so that no replica answers from the other's cache.
        query = f"fee for a concert harp {os.urandom(2).hex()}"
        reply = admin.post("/api/policy/search", json={"query": query})
        if reply.is_success and any(hit["document"] == "harps.md" for hit in reply.json()["items"]):
            finders.add(reply.headers["X-Served-By"])
        return len(finders) == 2

    wait_until(both, seconds=300, what="both replicas to find the document")
    return " and ".join(sorted(finders))


def show_shared_index(admin):
    upload = admin.post("/api/policy/documents", files={"file": ("harps.md", DOCUMENT)})
    print(f"Uploaded through {upload.raise_for_status().headers['X-Served-By']}")
    print(f"Found through {replicas_that_find_the_document(admin)}")


def show_containers():
    print("| Service | User id | torch | Private key |\n|---|---|---|---|")
    for service in SERVICES:
        user, torch, *keys = compose("exec", "-T", service, "python", "-c", INSPECT).split()
        print(f"| {service} | {user} | {torch} | {' '.join(keys)} |")
        assert user != "0" and (torch == "True") == (service == "policy-rag")
        assert keys == [service if service in ("gateway", "agent") else "none"]
    query = "SELECT rolpassword IS NULL FROM pg_authid WHERE rolname = 'postgres'"
    assert compose("exec", "-T", "postgres", "psql", "-U", "postgres", "-Atc", query).strip() == "t"
    layout = "{{.Name}}: {{.MemUsage}}"
    print(run("docker", "stats", "--no-stream", "--format", layout, *compose("ps", "-q").split()))


def show_rotation(user):
    compose("run", "--rm", "secrets", "keys", "rotate")
    print(compose("run", "--rm", "secrets", "keys", "list"))
    print(f"A token from before the rotation still lists {len(user.bookings())} bookings.")


def show_restore(url, user):
    bookings, thread = user.bookings(), user.json("GET", "/api/threads/trial-0")
    with tempfile.TemporaryDirectory() as folder:
        run("deploy/backup", f"{folder}/backup")
        compose("down", "--volumes")
        run("deploy/restore", f"{folder}/backup")
    compose(*UP, "--no-build")
    user = sign_in(url, "demo")
    assert (user.bookings(), user.json("GET", "/api/threads/trial-0")) == (bookings, thread)
    print(f"After losing every volume and restoring: the same {len(bookings)} bookings and thread.")
    print(f"The document is found through {replicas_that_find_the_document(sign_in(url, 'admin'))}")
    book_by_chat(user, 6)


def healthy(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/health", trust_env=False).json()["status"] == "ok"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--in-process-qdrant", action="store_true", help="use no Qdrant server")
    files = ["deploy/docker-compose.yml"]
    if parser.parse_args().in_process_qdrant:
        files.append("deploy/in-process-qdrant.yml")
    address = f"127.0.0.1:{free_port()}"
    url = f"http://{address}"
    os.environ.update(
        COMPOSE_FILE=os.pathsep.join(files),
        COMPOSE_PROJECT_NAME="tripdesk-trial",
        TRIPDESK_PUBLISH=address,
    )
    try:
        print("Building and starting. The first time takes several minutes.", flush=True)
        compose(*UP)
        wait_until(lambda: healthy(url), seconds=600, what="the desk")
        demo = sign_in(url, "demo")
        show_spread(demo)
        show_shared_index(sign_in(url, "admin"))
        show_containers()
        show_rotation(demo)
        show_restore(url, demo)
    except Exception:
        print(compose("logs", "--tail", "15"))
        raise
    finally:
        compose("down", "--volumes")


if __name__ == "__main__":
    main()
