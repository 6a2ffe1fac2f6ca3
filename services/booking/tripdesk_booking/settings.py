"""The booking service's settings. Its rules are data: see `data/fare-rules.yaml`."""

from pathlib import Path

from tripdesk_shared.settings import ServiceSettings

DATA = Path(__file__).parent / "data"


class BookingSettings(ServiceSettings):
    service = "booking"

    port: int = 8002

    def data_file(self, name: str) -> Path:
        """The operator's own file if the project folder has one, and otherwise ours."""
        if self.project_dir and (self.project_dir / name).is_file():
            return self.project_dir / name
        return DATA / name
