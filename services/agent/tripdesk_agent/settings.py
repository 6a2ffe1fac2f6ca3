from decimal import Decimal
from typing import ClassVar

from tripdesk_shared.settings import ServiceSettings


class AgentSettings(ServiceSettings):
    service: ClassVar[str] = "agent"

    port: int = 8001
    timezone: str = "UTC"
    turn_seconds: float = 60
    turn_steps: int = 80
    lease_seconds: float = 10
    plugins: list[str] = []
    model_prompt_price: Decimal | None = None
    model_completion_price: Decimal | None = None
    model_price_currency: str = "USD"
