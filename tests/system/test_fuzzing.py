"""schemathesis against the merged document. `TRIPDESK_TEST_FUZZ_EXAMPLES=100` digs deeper."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.stack import Stack

EXAMPLES = os.environ.get("TRIPDESK_TEST_FUZZ_EXAMPLES", "4")
# These would end the fuzzer's session, after which it would meet only 401s.
ENDS_THE_SESSION = "logout|end_session|change_user|delete_users"
CONFIG = """
[checks.not_a_server_error]
# A 503 is a deliberate answer, which a loaded machine can bring about.
expected-statuses = ["2xx", "3xx", "4xx", "503"]
"""


def fuzz(stack, user, *selection):
    (stack.folder / "schemathesis.toml").write_text(CONFIG)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{stack.url}/openapi.json"]
    command += ["-H", f"Authorization: Bearer {user.token}", "--checks", "not_a_server_error"]
    command += ["--phases", "fuzzing", "--max-examples", EXAMPLES, "--seed", "1", "--no-shrink"]
    command += ["--suppress-health-check", "all", "--request-timeout", "120", "--warnings", "off"]
    result = subprocess.run(
        [*command, *selection], cwd=stack.folder, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout[-20_000:] + result.stderr
    return int(re.search(r"Tested: (\d+)", result.stdout)[1])


@pytest.mark.timeout(3600)
def test_no_generated_request_gets_a_500(tmp_path):
    # A stack of its own, because an admin's requests cancel flights and delete documents.
    with Stack(tmp_path) as stack:
        admin = stack.admin()
        assert fuzz(stack, admin, "--exclude-operation-id-regex", ENDS_THE_SESSION) > 80
        assert admin.get("/api/me").status_code == 200
        assert fuzz(stack, admin, "--include-operation-id-regex", "change_user|delete_users") == 2
