from pathlib import Path
from typing import Annotated

import typer

from tripdesk.problem import Problem

DataDir = Annotated[Path | None, typer.Option(help="The data folder.", show_default="./data")]


def backup(
    archive: Annotated[Path, typer.Argument(help="The zip file to write.")],
    data_dir: DataDir = None,
) -> None:
    """Save the data folder of `tripdesk up`, which may keep running."""
    from tripdesk.data_backup import save
    from tripdesk.local_settings import local_settings
    from tripdesk.terminal import say

    settings = local_settings(data_dir)
    if settings.database_url:
        raise Problem("TRIPDESK_DATABASE_URL is set: back that database up with its own tools.")
    save(settings.data_dir, archive)
    say(f"Saved {archive}. It holds personal data and the signing keys, so keep it private.")


def restore(
    archive: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")],
    data_dir: DataDir = None,
) -> None:
    """Make a new data folder from a backup."""
    from tripdesk.data_backup import load
    from tripdesk.local_settings import local_settings
    from tripdesk.terminal import say

    folder = local_settings(data_dir).data_dir
    load(archive, folder)
    say(f"Restored. Start it with: tripdesk up --data-dir {folder}")
