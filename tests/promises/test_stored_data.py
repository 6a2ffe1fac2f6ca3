"""What each release stored opens whole in this one."""

import json
import tarfile

import pytest

from tests.promises.record import HERE
from tests.support.serving import wait_until
from tests.support.stack import Stack


def as_far_as(now, then):
    """`now`, less the fields that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_far_as(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


@pytest.mark.parametrize("archive", sorted(HERE.glob("data-*.tar.xz")), ids=lambda path: path.name)
def test_a_released_data_folder_opens_with_its_pending_approvals(archive, tmp_path):
    with tarfile.open(archive) as packed:
        packed.extractall(tmp_path, filter="data")
    replies = json.loads((tmp_path / "replies.json").read_text("utf-8"))
    with Stack(tmp_path) as stack:
        anna = stack.sign_in("anna")
        wait_until(lambda: anna.json("GET", "/api/me/files")["items"][0]["status"] == "ready")
        for path, then in replies.items():
            assert as_far_as(anna.json("GET", path), then) == then, path
        found = anna.json("POST", "/api/me/files/search", query="winter sports")["items"]
        assert "9000" in found[0]["text"]

        assert anna.say("y", "pending-case")["case_id"]
        card = replies["/api/threads/pending-quote"]["approval"]
        declined = anna.json(
            "POST", "/api/threads/pending-quote/approval", id=card["id"], approve=False
        )
        assert declined["approval"] is None and len(anna.bookings()) == 1
