"""The `tripdesk` command as a process, in a folder of its own and with no saved sign-ins."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.support.serving import wait_until

READY = "Tripdesk is ready at"


class Command:
    def __init__(self, folder, program=(sys.executable, "-m", "tripdesk"), **env):
        self.folder, self.program = folder, program
        self.env = {**os.environ, "TRIPDESK_CONFIG_DIR": str(folder / "config"), **env}

    def __call__(self, *arguments, typing="", status=0, **env):
        result = subprocess.run(
            [*self.program, *map(str, arguments)],
            input=typing,
            capture_output=True,
            text=True,
            cwd=self.folder,
            env=self.env | env,
            timeout=400,
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result

    @contextmanager
    def up(self, *arguments, **env):
        """Yields the launcher's process once it is ready. `printed()` gives its output so far."""
        output = self.folder / "up.txt"
        with output.open("w") as file:
            process = subprocess.Popen(
                [*self.program, "up", *map(str, arguments)],
                stdout=file,
                stderr=file,
                cwd=self.folder,
                env=self.env | env,
            )
        process.printed = output.read_text
        try:
            wait_until(
                lambda: "Ctrl-C" in process.printed() or process.poll() is not None, seconds=400
            )
            assert READY in process.printed(), process.printed()
            yield process
        finally:
            process.terminate()
            process.wait(120)
