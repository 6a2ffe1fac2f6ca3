"""A client of one policy replica."""

import httpx

from tests.support.serving import wait_until

DOCUMENTS = "/api/policy/documents"


class Desk:
    def __init__(self, url, tokens):
        self.url = url
        self.tokens = tokens
        self._http = httpx.Client(base_url=url, timeout=300, trust_env=False)

    def send(self, method, path, user="1", role="admin", scope=None, **options):
        headers = self.tokens.headers(user, role=role, scope=scope)
        return self._http.request(method, path, headers=headers, **options)

    def json(self, method, path, **options):
        reply = self.send(method, path, **options)
        assert reply.is_success, reply.text
        return reply.json()

    def submit(self, files, collection="default", path=DOCUMENTS, **who):
        parts = [("file", (n, c.encode() if isinstance(c, str) else c)) for n, c in files.items()]
        return self.json("POST", path, files=parts, data={"collection": collection}, **who)["items"]

    def settled(self, document, path=DOCUMENTS, **who):
        def fetch():
            current = self.json("GET", f"{path}/{document['id']}", **who)
            return current["status"] != "pending" and current

        return wait_until(fetch, seconds=400, what=document["document"])

    def upload(self, files, collection="default", path=DOCUMENTS, **who):
        return [self.settled(d, path, **who) for d in self.submit(files, collection, path, **who)]

    def search(self, query, collection="default", **fields):
        body = {"query": query, "collection": collection, **fields}
        return self.json("POST", "/api/policy/search", json=body)["items"]

    def texts(self, query, collection="default"):
        return [hit["text"] for hit in self.search(query, collection)]

    def answer(self, query, collection="default", **fields):
        body = {"query": query, "collection": collection, **fields}
        return self.json("POST", "/api/policy/answer", json=body)
