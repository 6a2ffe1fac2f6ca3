"""Writes each dependency group of pyproject.toml as FOLDER/GROUP.txt, for the image build."""

import re
import sys
import tomllib
from pathlib import Path


def flattened(groups, name):
    for entry in groups[name]:
        yield from [entry] if isinstance(entry, str) else flattened(groups, entry["include-group"])


def write(project: Path, folder: Path):
    groups = tomllib.loads((project / "pyproject.toml").read_text())["dependency-groups"]
    torch = re.search(r"^torch==\S+", (project / "requirements.lock").read_text(), re.M).group()
    folder.mkdir()
    for name in groups:
        wanted = sorted(flattened(groups, name))
        (folder / f"{name}.txt").write_text("\n".join(wanted))
        needs_torch = any(re.match(r"torch\b", line) for line in wanted)
        (folder / f"{name}.torch").write_text(torch if needs_torch else "")


if __name__ == "__main__":
    write(Path(sys.argv[1]), Path(sys.argv[2]))
