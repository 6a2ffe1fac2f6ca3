import json
from typing import Annotated, ClassVar

import limits
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from pydantic_settings import NoDecode

from tripdesk_shared.settings import ServiceSettings


def _split(value: object) -> object:
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith("["):
        return json.loads(value)
    return [part.strip().rstrip("/") for part in value.split(",") if part.strip()]


def _readable(rate: str) -> str:
    limits.parse(rate)
    return rate


Names = Annotated[list[str], NoDecode, BeforeValidator(_split)]
Rate = Annotated[str, AfterValidator(_readable)]


class GatewaySettings(ServiceSettings):
    service: ClassVar[str] = "gateway"

    admin_password: SecretStr | None = None
    demo_password: SecretStr | None = None
    token_minutes: int = Field(30, ge=1)
    session_days: int = Field(30, ge=1)

    rate_limit: bool = True
    user_rate: Rate = "600/minute"
    address_rate: Rate = "3000/minute"
    sign_in_rate: Rate = "200/minute"
    guest_rate: Rate = "20/day"
    failed_login_rate: Rate = "10/5 minutes"
    failed_login_name_rate: Rate = "100/hour"
    failed_login_address_rate: Rate = "100/10 minutes"

    trusted_proxies: Names = []
    cors_origins: Names = []
    metrics_token: SecretStr | None = None
    proxy_seconds: float = Field(120, gt=0)
    proxy_upload_seconds: float = Field(1800, gt=0)

    map_tile_url: str | None = Field(None, pattern=r"^https?://[\w.{}:-]+/\S*$")
    map_attribution: str | None = None
