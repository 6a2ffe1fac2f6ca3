"""`tripdesk ingest`, against the running services."""

import os
import subprocess
import sys

import pytest

from tests.support.stack import ADMIN_PASSWORD
from tripdesk.commands.ingest import _named
from tripdesk.problem import Problem


def test_a_folder_is_indexed_and_its_warnings_and_failures_are_shown(stack, tmp_path):
    folder = tmp_path / "policies"
    (folder / "sub").mkdir(parents=True)
    (folder / "sub" / "行李.txt").write_bytes("皮划艇托运收费120瑞士法郎。".encode("gbk"))
    (folder / "scam.md").write_text("# Help\nCall 877-5O7-7341 now.")
    (folder / "torn.pdf").write_bytes(b"%PDF-1.4")
    (folder / "logo.png").write_bytes(b"\x89PNG")
    environment = {"TRIPDESK_CONFIG_DIR": str(tmp_path), "TRIPDESK_ADMIN_PASSWORD": ADMIN_PASSWORD}
    command = ["-m", "tripdesk", "ingest", folder, "--collection", "cli", "--url", stack.url]
    ended = subprocess.run(
        [sys.executable, *command], env=os.environ | environment, capture_output=True, text=True
    )

    assert ended.returncode == 1
    assert "1 of 3 files failed" in ended.stderr and "damaged" in ended.stderr
    assert "877-5O7-7341" in ended.stdout and "held out of answers" in ended.stdout
    found = stack.admin().json("POST", "/api/policy/search", query="皮划艇", collection="cli")
    assert [hit["document"] for hit in found["items"]] == ["sub/行李.txt"]


def test_two_files_of_one_name_are_refused_before_anything_is_sent(tmp_path):
    for folder in ("a", "b"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "fees.md").write_text(folder)
    with pytest.raises(Problem, match="replace each other"):
        _named([tmp_path / "a" / "fees.md", tmp_path / "b" / "fees.md"])
