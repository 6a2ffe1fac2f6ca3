"""Settings that every service has. Each service's `settings.py` adds its own."""

from pathlib import Path
from typing import ClassVar

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class ServiceSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TRIPDESK_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    service: ClassVar[str]

    host: str = "127.0.0.1"
    port: int = 8000
    data_dir: Path = Path("data")
    project_dir: Path | None = None
    demo: bool = True

    database_url: SecretStr | None = None
    database_pool_size: int = 10
    redis_url: SecretStr | None = None
    keys_dir: Path | None = None

    agent_url: str = "http://127.0.0.1:8001"
    booking_url: str = "http://127.0.0.1:8002"
    policy_url: str = "http://127.0.0.1:8003"
    planner_url: str | None = None

    max_body_bytes: int = 1_000_000
    max_upload_bytes: int = 200_000_000
    max_in_flight: int = 1000
    shutdown_seconds: int = 75
    log_level: str = "INFO"

    @property
    def sql_url(self) -> str:
        """`{service}` in the URL lets one setting name a database per service."""
        if self.database_url is None:
            return f"sqlite:///{self.data_dir / self.service}.db"
        return self.database_url.get_secret_value().replace("{service}", self.service)

    @property
    def keys(self) -> Path:
        return self.keys_dir or self.data_dir / "keys"
