"""Policy search as a LangChain retriever, for chains outside Tripdesk."""

import httpx
from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from pydantic import SecretStr

from tripdesk_shared.contracts.policy import DEFAULT_COLLECTION, SearchReply, SearchRequest


class TripdeskRetriever(BaseRetriever):
    """`base_url` is the gateway's, and `token` a signed-in account's."""

    base_url: str = "http://127.0.0.1:8000"
    token: SecretStr
    collection: str = DEFAULT_COLLECTION
    k: int = 5
    timeout: float = 30

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun
    ) -> list[Document]:
        response = httpx.post(
            f"{self.base_url.rstrip('/')}/api/policy/search",
            json=SearchRequest(query=query, k=self.k, collection=self.collection).model_dump(),
            headers={"Authorization": f"Bearer {self.token.get_secret_value()}"},
            timeout=self.timeout,
        )
        hits = SearchReply.model_validate_json(response.raise_for_status().content).items
        return [
            Document(hit.text, id=hit.id, metadata=hit.model_dump(exclude={"id", "text"}))
            for hit in hits
        ]
