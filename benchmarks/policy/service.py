"""The policy service as its own process, with the cache off, and the public data to feed it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.support.policy import FIRST_START_SECONDS, is_ready
from tests.support.serving import free_port, wait_until
from tests.support.tokens import Tokens

SETS = ("or-sharc", "cmrc2018")


def public(name):
    path = Path(os.environ.get("TRIPDESK_BENCH_DATA", "../shared/data")) / name
    if not path.exists():
        raise SystemExit(f"{path} is not there. Set TRIPDESK_BENCH_DATA.")
    return path


def retrieval_set(name):
    """Its passages, and its questions."""
    folder = public("retrieval") / name
    return [
        [json.loads(line) for line in (folder / file).read_text(encoding="utf-8").splitlines()]
        for file in ("passages.jsonl", "questions.jsonl")
    ]


def rank_of(documents, question):
    """Where the first right passage stands, from 1; infinite if it is not there."""
    ids = [name.removesuffix(".md") for name in documents]
    return next((n for n, key in enumerate(ids, 1) if key in question["gold"]), float("inf"))


def hits(ranks, k):
    return 100 * sum(rank <= k for rank in ranks) / len(ranks)


class Service:
    def __init__(self, url, tokens, process):
        self._http = httpx.Client(base_url=url, timeout=300, trust_env=False)
        self._tokens = tokens
        self._process = psutil.Process(process.pid)

    def call(self, method, path, **options):
        headers = self._tokens.headers(role="admin")
        reply = self._http.request(method, f"/api/policy/{path}", headers=headers, **options)
        return reply.raise_for_status().json()

    def search(self, query, collection="default", **fields):
        return self.call(
            "POST", "search", json={"query": query, "collection": collection, **fields}
        )

    def answer(self, query, collection="default"):
        return self.call("POST", "answer", json={"query": query, "collection": collection})

    def ingest(self, collection, files, meanwhile=lambda: time.sleep(0.5)):
        """Uploads (name, content) pairs, and returns the documents once none is pending."""
        parts = [("file", file) for file in files]
        self.call("POST", "documents", files=parts, data={"collection": collection})
        while True:
            items = self.call("GET", "documents", params={"collection": collection})["items"]
            if all(item["status"] != "pending" for item in items):
                return items
            meanwhile()

    def ingest_passages(self, collection, passages):
        return self.ingest(collection, [(f"{p['id']}.md", p["text"].encode()) for p in passages])

    def megabytes(self):
        """Resident memory of the service and its workers together."""
        total = 0
        for process in (self._process, *self._process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6


@contextmanager
def running():
    with tempfile.TemporaryDirectory(prefix="tripdesk-bench-") as folder:
        tokens, port = Tokens(Path(folder, "keys")), free_port()
        environment = {k: v for k, v in os.environ.items() if not k.startswith("LLM_")} | {
            "TRIPDESK_DATA_DIR": folder,
            "TRIPDESK_PORT": str(port),
            "TRIPDESK_POLICY_CACHE_SECONDS": "0",
            "TRIPDESK_LOG_LEVEL": "WARNING",
        }
        command = [sys.executable, "-m", "tripdesk_policy"]
        process = subprocess.Popen(command, env=environment, cwd=folder)
        url = f"http://127.0.0.1:{port}"

        def ready():
            assert process.poll() is None, "the policy service stopped"
            with suppress(httpx.TransportError):
                return is_ready(url)

        try:
            wait_until(ready, seconds=FIRST_START_SECONDS, what="the policy service")
            yield Service(url, tokens, process)
        finally:
            process.terminate()
            process.wait(60)
