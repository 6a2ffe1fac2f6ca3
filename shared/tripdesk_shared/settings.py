"""Settings that every service has. Each service's `settings.py` adds its own."""

import os
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
)
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SecretsSettingsSource,
    SettingsConfigDict,
)


def _starting_with(*schemes: str) -> AfterValidator:
    def check(url: SecretStr) -> SecretStr:
        if urlsplit(url.get_secret_value()).scheme.partition("+")[0] not in schemes:
            raise ValueError(f"must start with {' or '.join(f'{s}://' for s in schemes)}")
        return url

    return AfterValidator(check)


def _http_urls(urls: str) -> str:
    for url in map(urlsplit, map(str.strip, urls.split(","))):
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise ValueError("must look like http://host:port")
    return urls


HttpUrls = Annotated[str, AfterValidator(_http_urls)]
LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class ServiceSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TRIPDESK_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    service: ClassVar[str]

    host: str = "127.0.0.1"
    port: int = 8000
    data_dir: Path = Path("data")
    project_dir: Path | None = None
    demo: bool = True

    database_url: (
        Annotated[SecretStr, _starting_with("postgresql", "postgres", "sqlite")] | None
    ) = None
    database_pool_size: PositiveInt = 10
    redis_url: Annotated[SecretStr, _starting_with("redis", "rediss", "unix")] | None = None
    keys_dir: Path | None = None

    agent_url: HttpUrls = "http://127.0.0.1:8001"
    booking_url: HttpUrls = "http://127.0.0.1:8002"
    policy_url: HttpUrls = "http://127.0.0.1:8003"
    planner_url: HttpUrls | None = None

    max_body_bytes: int = 1_000_000
    max_upload_bytes: int = 200_000_000
    max_in_flight: int = 1000
    drain_seconds: NonNegativeInt = 0
    shutdown_seconds: NonNegativeInt = 75
    log_level: LogLevel = "INFO"
    otlp_endpoint: HttpUrls | None = Field(None, validation_alias="OTEL_EXPORTER_OTLP_ENDPOINT")

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Any, **sources: PydanticBaseSettingsSource
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Last come the files in `TRIPDESK_SECRETS_DIR`, each named after its variable."""
        files = SecretsSettingsSource(settings_cls, os.environ.get("TRIPDESK_SECRETS_DIR") or None)
        return sources["init_settings"], sources["env_settings"], sources["dotenv_settings"], files

    @property
    def sql_url(self) -> str:
        """`{service}` in the URL lets one setting name a database per service."""
        if self.database_url is None:
            return f"sqlite:///{self.data_dir / self.service}.db"
        return self.database_url.get_secret_value().replace("{service}", self.service)

    @property
    def keys(self) -> Path:
        return self.keys_dir or self.data_dir / "keys"


def causes(kind: type[BaseSettings], error: ValidationError) -> list[str]:
    """What is wrong with each setting, under its variable's name and without its value."""
    found = []
    for problem in error.errors():
        name = str(problem["loc"][0]) if problem["loc"] else "settings"
        variable = f"TRIPDESK_{name.upper()}" if name in kind.model_fields else name
        found.append(f"{variable}: {problem['msg'].removeprefix('Value error, ')}")
    return found
