import pytest
from pydantic import ValidationError

from tests.shared.sample import Settings
from tripdesk_shared.settings import causes


def test_a_secret_comes_from_its_file_unless_the_environment_has_it(tmp_path, monkeypatch):
    (tmp_path / "TRIPDESK_DATABASE_URL").write_text("postgresql://file/{service}\n")
    monkeypatch.setenv("TRIPDESK_SECRETS_DIR", str(tmp_path))
    assert Settings().sql_url == "postgresql://file/sample"
    monkeypatch.setenv("TRIPDESK_DATABASE_URL", "postgresql://environment/desk")
    assert Settings().sql_url == "postgresql://environment/desk"


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("TRIPDESK_DATABASE_URL", "mysql://ann:hunter2@host/desk"),
        ("TRIPDESK_REDIS_URL", "hunter2@host:6379"),
        ("TRIPDESK_AGENT_URL", "http://agent:8000,hunter2"),
        ("TRIPDESK_LOG_LEVEL", "hunter2"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "hunter2"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not_shown(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(ValidationError) as failure:
        Settings()
    [cause] = causes(Settings, failure.value)
    assert cause.startswith(f"{variable}: ")
    assert "hunter2" not in cause + str(failure.value)
