from pydantic import Field, SecretStr

from tripdesk_shared.settings import ServiceSettings


class SourceSettings(ServiceSettings):
    tavily_api_key: SecretStr | None = Field(None, validation_alias="TAVILY_API_KEY")
    tavily_url: str = "https://api.tavily.com"
    web_timeout_seconds: float = Field(8, gt=0)
    web_cache_seconds: int = Field(3600, ge=1)
    knowledge_timeout_seconds: float = Field(30, gt=0)
