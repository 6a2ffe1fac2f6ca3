"""Throwaway Postgres and Redis servers on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import redis

from tests.support.serving import free_port, wait_until


class _Server:
    stop_signal = signal.SIGKILL

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="tripdesk-store-"))
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _unprivileged(self):
        """Postgres and PgBouncer refuse to run as root."""
        if os.geteuid() != 0:
            return {}
        shutil.chown(self.folder, "nobody")
        return {"user": "nobody"}

    def _launch(self, command, **options):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, cwd=self.folder, **options
            )
        wait_until(self.answers, what=type(self).__name__)

    def stop(self):
        """Abruptly, as in a crash. `start` brings the server back on the same port."""
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)


class Postgres(_Server):
    stop_signal = signal.SIGQUIT

    def __init__(self, *, durable=False):
        super().__init__()
        self._durable = durable

    @staticmethod
    def installed():
        """The folder of the server's programs. Debian keeps them off the PATH."""
        found = shutil.which("initdb") or max(
            Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
        )
        return found and Path(found).resolve().parent

    def start(self):
        programs, data = self.installed(), self.folder / "data"
        options = self._unprivileged()
        if not data.exists():
            initdb = [programs / "initdb", "-D", data, "-U", "postgres", "-A", "trust", "-N"]
            initdb += ["-E", "UTF8", "--locale=C"]
            subprocess.run(initdb, check=True, capture_output=True, cwd=self.folder, **options)
        command = [programs / "postgres", "-D", data, "-p", str(self.port), "-k", self.folder]
        command += ["-h", "127.0.0.1", "-N", "300", *([] if self._durable else ["-F"])]
        self._launch(command, **options)

    def url(self, database):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def create_database(self, name):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url("postgres")):
            return True


class PgBouncer(_Server):
    """Transaction pooling, the strictest mode, with few server connections to share."""

    def __init__(self, postgres):
        super().__init__()
        self._postgres = postgres

    @staticmethod
    def installed():
        return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")

    def start(self):
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 4\n"
            "server_round_robin = 1\nmax_client_conn = 300\n"
        )
        self._launch([self.installed(), "pgbouncer.ini"], **self._unprivileged())

    def url(self, database):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url("postgres")):
            return True


class Redis(_Server):
    @staticmethod
    def installed():
        return shutil.which("redis-server")

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        self._launch(
            ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        )

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def answers(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return client.ping()
