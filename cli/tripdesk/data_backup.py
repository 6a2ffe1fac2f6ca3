"""A data folder as one zip file: its SQLite databases and its keys. The rest is rebuilt."""

import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from tripdesk.problem import Problem

# The copies are taken one after another while the desk runs, so each must be at least as new as
# those that refer to it: a conversation never confirms a booking that the copy lacks, and no
# record belongs to an account id that could be given out again.
LAST = ("booking.db", "gateway.db")


def save(data_dir: Path, archive: Path) -> None:
    if not (data_dir / "gateway.db").is_file():
        raise Problem(f"{data_dir} holds no desk. Name the right folder with --data-dir.")
    if archive.exists():
        raise Problem(f"{archive} exists already. Choose another name.")
    databases = sorted(data_dir.glob("*.db"), key=lambda path: (path.name in LAST, path.name))
    with tempfile.TemporaryDirectory(dir=archive.parent) as scratch:
        draft = Path(scratch, "backup.zip")
        draft.touch(0o600)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as bundle:
            for database in databases:
                bundle.write(_snapshot(database, Path(scratch)), database.name)
            for key in data_dir.glob("keys/*/*.pem"):
                bundle.write(key, key.relative_to(data_dir))
        draft.rename(archive)


def _snapshot(database: Path, folder: Path) -> Path:
    copy = folder / database.name
    try:
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        raise Problem(f"{database} cannot be read: {error}.") from error
    return copy


def load(archive: Path, data_dir: Path) -> None:
    if data_dir.exists() and any(data_dir.iterdir()):
        raise Problem(f"{data_dir} is not empty. Stop the desk and move that folder aside.")
    data_dir.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(
        dir=data_dir if data_dir.exists() else data_dir.parent
    ) as scratch:
        try:
            with zipfile.ZipFile(archive) as bundle:
                if "gateway.db" not in bundle.namelist():
                    raise Problem(f"{archive} was not made by `tripdesk backup`.")
                bundle.extractall(scratch)
        except (zipfile.BadZipFile, zlib.error, EOFError) as error:
            raise Problem(f"{archive} is damaged, or is not a backup.") from error
        for key in Path(scratch).glob("keys/*/*.pem"):
            key.chmod(0o600)
        data_dir.mkdir(0o700, exist_ok=True)
        for entry in Path(scratch).iterdir():
            shutil.move(entry, data_dir)
