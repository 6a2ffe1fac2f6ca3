from typer.testing import CliRunner

from tests.support.serving import free_port
from tripdesk.__main__ import app


def test_doctor_asks_every_service_and_says_each_thing_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(
        f"TRIPDESK_REDIS_URL=redis://127.0.0.1:{free_port()}\nTRIPDESK_RATE_LIMT=off\n"
        f"TRIPDESK_EMBEDDING_MODEL={tmp_path}\nTRIPDESK_RERANKER_MODEL={tmp_path}\n"
        f"TRIPDESK_ENGLISH_RERANKER_MODEL={tmp_path}\n"
    )
    result = CliRunner().invoke(app, ["doctor"], catch_exceptions=False)
    lines = result.stdout.splitlines()
    assert result.exit_code == 1
    [trouble] = [line for line in lines if line.startswith("problem")]
    assert "TRIPDESK_REDIS_URL" in trouble
    assert "Did you mean TRIPDESK_RATE_LIMIT?" in result.stdout
    assert "language model" in result.stdout and "qdrant" in result.stdout
