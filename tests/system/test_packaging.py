import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_one_install_brings_what_every_service_needs():
    groups = {name: group for name, group in PROJECT["dependency-groups"].items() if name != "dev"}
    needed = {entry for group in groups.values() for entry in group if isinstance(entry, str)}
    assert set(PROJECT["project"]["dependencies"]) == needed


def test_the_wheel_holds_every_tracked_file_of_every_package(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = set(wheel.namelist())

    packages = [path.parent for path in ROOT.glob("[cs]*/**/tripdesk*/py.typed")]
    assert len(packages) == 7
    for package in packages:
        listing = ["git", "-c", "safe.directory=*", "ls-files", "-z", package.name]
        tracked = subprocess.check_output(listing, cwd=package.parent, text=True).split("\0")
        present = {name for name in tracked if (package.parent / name).is_file()}
        assert present
        assert present - packed == set()
