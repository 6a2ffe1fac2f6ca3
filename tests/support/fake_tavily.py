"""Tavily's `POST /search`, from its documented contract."""

from contextlib import contextmanager

from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from tests.support.serving import serve

KEY = "tvly-test"


class FakeTavily:
    def __init__(self):
        self.url = None
        self.reset()

    def reset(self):
        self.results, self.queries, self.status = [], [], 200

    def finds(self, content, *, title="City guide", url="https://guide.example/a", score=0.9):
        self.results.append({"title": title, "url": url, "content": content, "score": score})

    async def _search(self, request):
        query = (await request.json())["query"]
        self.queries.append(query)
        status = self.status if request.headers["authorization"] == f"Bearer {KEY}" else 401
        if status != 200 or len(query) > 400:
            return JSONResponse({"detail": {"error": "Refused."}}, max(status, 400))
        return JSONResponse({"query": query, "results": self.results, "response_time": 0.1})


@contextmanager
def fake_tavily():
    tavily = FakeTavily()
    with serve(Starlette(routes=[Route("/search", tavily._search, methods=["POST"])])) as url:
        tavily.url = url
        yield tavily
