"""Sentence vectors from policy-rag, asked for under the agent's own narrow token."""

from collections.abc import Sequence

from tripdesk_shared.client import ServiceClient
from tripdesk_shared.contracts.policy import EmbeddingRequest, Embeddings
from tripdesk_shared.identity import Caller, inner_token
from tripdesk_shared.keys import SigningKeys
from tripdesk_shared.settings import ServiceSettings


class Embedder(ServiceClient):
    def __init__(self, settings: ServiceSettings) -> None:
        super().__init__("policy", settings.policy_url, timeout=60)
        self._keys = SigningKeys(settings.keys, "agent")

    async def __call__(self, texts: Sequence[str]) -> list[list[float]]:
        token = inner_token(self._keys, Caller(id="agent", scope="embed"))
        body = EmbeddingRequest(texts=list(texts))
        return (
            await self.call("POST", "/internal/embeddings", Embeddings, token=token, body=body)
        ).vectors
