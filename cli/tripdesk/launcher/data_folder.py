"""One desk at a time in a data folder."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tripdesk.problem import Problem

LOCK_NAME = "desk.lock"
PATIENCE_SECONDS = 3


@contextmanager
def occupy(folder: Path) -> Iterator[IO[str]]:
    """The kernel frees the lock when the last process that holds this file has ended."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "logs").mkdir(exist_ok=True)
        lock = (folder / LOCK_NAME).open("a")
    except OSError as error:
        raise Problem(f"Cannot use {folder} as the data folder: {error.strerror}.") from error
    with lock:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not _take(lock, fcntl.LOCK_EX):
            if time.monotonic() > deadline:
                raise Problem(
                    f"The data folder {folder} is in use by another `tripdesk up`. "
                    "Stop that one, or name another folder with --data-dir."
                )
            time.sleep(0.1)
        yield lock


def in_use(folder: Path) -> bool:
    try:
        with (folder / LOCK_NAME).open() as lock:
            return not _take(lock, fcntl.LOCK_SH)
    except OSError:
        return False


def _take(lock: IO[str], mode: int) -> bool:
    try:
        fcntl.flock(lock, mode | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
