"""Which language model servers are configured, and what each kind of server needs."""

import logging
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, HttpUrl, JsonValue, SecretStr, field_validator

log = logging.getLogger(__name__)

PresetName = Literal["openai", "deepseek", "qwen", "ollama", "vllm", "compatible"]


@dataclass(frozen=True)
class Preset:
    base_url: str | None = None
    body: dict[str, JsonValue] = field(default_factory=lambda: {"temperature": 0})
    length_field: str = "max_tokens"
    context_tokens: int = 32_000
    hosted: bool = False


PRESETS: dict[PresetName, Preset] = {
    # OpenAI's reasoning models refuse both `temperature` and `max_tokens`.
    "openai": Preset("https://api.openai.com/v1", {}, "max_completion_tokens", hosted=True),
    "deepseek": Preset(
        "https://api.deepseek.com/v1",
        {"temperature": 0, "thinking": {"type": "disabled"}},
        hosted=True,
    ),
    # Qwen refuses an unstreamed call while thinking is on.
    "qwen": Preset(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        {"temperature": 0, "enable_thinking": False},
        hosted=True,
    ),
    # Ollama cuts a prompt that exceeds its default window, and does not say so.
    "ollama": Preset("http://127.0.0.1:11434/v1", context_tokens=4096),
    # vLLM has no default address here, because its usual port is the gateway's.
    "vllm": Preset(body={"temperature": 0, "chat_template_kwargs": {"enable_thinking": False}}),
    "compatible": Preset(),
}
_BY_ADDRESS: dict[str, PresetName] = {
    "openai.com": "openai",
    "deepseek.com": "deepseek",
    "aliyuncs.com": "qwen",
    ":11434": "ollama",
}


@dataclass(frozen=True)
class Endpoint:
    """One model on one server."""

    model: str
    base_url: str
    api_key: SecretStr | None
    context_tokens: int
    body: dict[str, Any]
    """Fields added to every request."""


def _guess_preset(model: str, base_url: HttpUrl | None) -> PresetName:
    if base_url is not None:
        address = urlsplit(str(base_url)).netloc
        return next((p for end, p in _BY_ADDRESS.items() if address.endswith(end)), "compatible")
    # A key must not go to another vendor only because no address was given.
    vendors: tuple[PresetName, ...] = ("deepseek", "qwen")
    return next((name for name in vendors if model.lower().startswith(name)), "openai")


class ChatModelSettings(BaseModel):
    """A mixin: `class PolicySettings(ChatModelSettings, ServiceSettings)`."""

    llm_model: str | None = Field(None, validation_alias="LLM_MODEL")
    llm_api_key: SecretStr | None = Field(None, validation_alias="LLM_API_KEY")
    llm_base_url: HttpUrl | None = Field(None, validation_alias="LLM_BASE_URL")
    llm_preset: PresetName | None = None
    llm_fallback_model: str | None = None
    llm_fallback_api_key: SecretStr | None = None
    llm_fallback_base_url: HttpUrl | None = None
    llm_fallback_preset: PresetName | None = None
    llm_timeout_seconds: float = Field(20, gt=0)
    llm_retries: int = Field(2, ge=0, le=10)
    llm_pause_seconds: float = Field(30, ge=0)
    llm_reply_tokens: int = Field(1024, ge=16)
    llm_context_tokens: int | None = Field(None, ge=1024)
    llm_stream: bool = False
    llm_extra_body: dict[str, JsonValue] = {}

    @field_validator("llm_preset", "llm_fallback_preset", mode="before")
    @classmethod
    def _any_case(cls, name: object) -> object:
        return name.strip().lower() if isinstance(name, str) else name

    def endpoints(self, model: str | None = None) -> list[Endpoint]:
        """In the order to try them; empty with no model. `model` stands in for `LLM_MODEL`."""
        if self.llm_model is None:
            return []
        main = (self.llm_base_url, self.llm_preset, self.llm_api_key, self.llm_extra_body)
        found = [self._endpoint(model or self.llm_model, *main)]
        if self.llm_fallback_model and (self.llm_fallback_base_url or self.llm_fallback_preset):
            other = (self.llm_fallback_base_url, self.llm_fallback_preset)
            found += [
                self._endpoint(self.llm_fallback_model, *other, self.llm_fallback_api_key, {})
            ]
        elif self.llm_fallback_model:
            found += [self._endpoint(self.llm_fallback_model, *main)]
        return [endpoint for endpoint in found if endpoint]

    def _endpoint(
        self,
        model: str,
        base_url: HttpUrl | None,
        name: PresetName | None,
        key: SecretStr | None,
        extra: dict[str, JsonValue],
    ) -> Endpoint | None:
        preset = PRESETS[name or _guess_preset(model, base_url)]
        address = str(base_url or preset.base_url or "")
        if not address or (preset.hosted and not key and not base_url):
            log.warning("a model lacks its base URL or API key; not using it", extra={"llm": model})
            return None
        address = address.rstrip("/").removesuffix("/chat/completions")
        body = {**preset.body, preset.length_field: self.llm_reply_tokens, **extra}
        return Endpoint(
            model=model,
            base_url=address if urlsplit(address).path else f"{address}/v1",
            api_key=key,
            context_tokens=self.llm_context_tokens or preset.context_tokens,
            body={name: value for name, value in body.items() if value is not None},
        )
