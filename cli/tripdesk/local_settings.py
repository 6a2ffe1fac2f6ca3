"""The settings that the services would have on this machine."""

from pathlib import Path

from pydantic import ValidationError

from tripdesk.problem import Problem
from tripdesk_shared.settings import ServiceSettings, causes


def local_settings(data_dir: Path | None) -> ServiceSettings:
    try:
        return ServiceSettings(data_dir=data_dir) if data_dir else ServiceSettings()
    except ValidationError as error:
        raise Problem(f"Bad settings: {'; '.join(causes(ServiceSettings, error))}") from None
