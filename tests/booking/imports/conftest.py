import pytest

from tests.booking.running import running_desk


@pytest.fixture(params=["sqlite", "postgres"])
def both_stores(request):
    """Asking for this makes `admin` run on each store."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None


class Importer:
    def __init__(self, desk):
        self.desk, self.person = desk, desk.person(role="admin")

    def load(self, kind, content, expect=200, **form):
        """`{5}` in a text stands for the date five days ahead."""
        if isinstance(content, str):
            content = content.format(*map(self.desk.day, range(100))).encode()
        files = {"file": ("upload", content)}
        response = self.person.send("POST", f"/api/inventory/{kind}", files=files, data=form)
        assert response.status_code == expect, response.text
        return response.json()

    def errors(self, kind, content):
        errors = self.load(kind, content, 422)["facts"]["errors"]
        return [(error["line"], error["column"]) for error in errors]


@pytest.fixture
def admin(request, tmp_path, tokens):
    """The admin of an empty desk, whose books must balance afterwards."""
    url = request.getfixturevalue("both_stores") if "both_stores" in request.fixturenames else None
    with running_desk(tmp_path, tokens, demo=False, database_url=url) as desk:
        importer = Importer(desk)
        yield importer
        assert importer.person.get("/api/ledger/check")["problems"] == []
