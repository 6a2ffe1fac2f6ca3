import os
from pathlib import Path
from typing import Annotated

import typer


def secrets(
    folder: Annotated[
        Path, typer.Argument(file_okay=False, help="Gets a subfolder per container.")
    ],
    postgres: Annotated[str, typer.Option(help="HOST:PORT of Postgres.")] = "postgres:5432",
) -> None:
    """Make the keys and passwords that compose or Kubernetes needs. Those that exist are kept."""
    from tripdesk.deployment_secrets import complete
    from tripdesk.terminal import say

    for account, password in complete(folder, postgres=postgres, environment=os.environ).items():
        say(f"Generated password for {account}: {password}")
    say(f"The first passwords are kept in {folder / 'gateway'}, as TRIPDESK_*_PASSWORD.")
