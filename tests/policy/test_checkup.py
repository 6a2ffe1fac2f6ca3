import pytest

from tests.support.serving import free_port
from tripdesk_policy.checkup import checks
from tripdesk_policy.models.encoder import Encoder
from tripdesk_policy.settings import PolicySettings


@pytest.fixture
def folders(tmp_path):
    """Every model as a folder, so that no check asks the hub."""
    models = ("embedding_model", "reranker_model", "english_reranker_model", "models_dir")
    return dict.fromkeys(models, str(tmp_path))


def test_a_vector_store_and_an_endpoint_that_are_down_name_their_settings(folders):
    nowhere = f"http://127.0.0.1:{free_port()}"
    settings = PolicySettings(qdrant_url=nowhere, embedding_base_url=nowhere, **folders)
    store, encoder, *_ = checks(settings)
    assert (store.state, encoder.state) == ("problem", "problem")
    assert "TRIPDESK_QDRANT_URL" in store.text and "TRIPDESK_EMBEDDING_BASE_URL" in encoder.text


def test_a_model_folder_is_fine_before_its_first_use_and_a_damaged_copy_is_not(folders):
    settings = PolicySettings(**folders)
    assert [finding.state for finding in checks(settings)] == ["ok"] * 4
    Encoder(settings).local.folder.mkdir()
    assert "is damaged" in list(checks(settings))[1].text
