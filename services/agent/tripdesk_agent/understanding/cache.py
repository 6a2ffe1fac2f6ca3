"""Files that take seconds to build and that any replica may be the first to need."""

import hashlib
import logging
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

log = logging.getLogger(__name__)


def fingerprint(files: Iterable[Path], *extra: str) -> str:
    digest = hashlib.sha256(repr(extra).encode())
    for file in files:
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:20]


def load(path: Path) -> bytes | None:
    """None when the file is missing or damaged."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, content = stored[:32], stored[32:]
    return content if hashlib.sha256(content).digest() == checksum else None


def store(path: Path, content: bytes) -> None:
    """Replaces older builds of the same thing. A folder that cannot be written only costs time."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(handle, "wb") as file:
            file.write(hashlib.sha256(content).digest() + content)
        Path(draft).replace(path)
        for stale in set(path.parent.glob(f"*{path.suffix}")) - {path}:
            stale.unlink(missing_ok=True)
    except OSError as error:
        log.warning("Could not cache %s: %s", path.name, error.strerror)


def cached(path: Path, build: Callable[[], bytes]) -> bytes:
    content = load(path)
    if content is None:
        content = build()
        store(path, content)
    return content
