from tests.support.serving import free_port
from tripdesk_policy.checkup import checks
from tripdesk_policy.models.encoder import Encoder
from tripdesk_policy.settings import PolicySettings


def test_a_vector_store_and_an_endpoint_that_are_down_name_their_settings():
    nowhere = f"http://127.0.0.1:{free_port()}"
    store, encoder = checks(
        PolicySettings(qdrant_url=nowhere, embedding_base_url=nowhere, rerank="off")
    )
    assert (store.state, encoder.state) == ("problem", "problem")
    assert "TRIPDESK_QDRANT_URL" in store.text and "TRIPDESK_EMBEDDING_BASE_URL" in encoder.text


def test_a_model_folder_is_fine_before_its_first_use_and_a_damaged_copy_is_not(tmp_path):
    settings = PolicySettings(models_dir=tmp_path, embedding_model=str(tmp_path), rerank="off")
    assert [finding.state for finding in checks(settings)] == ["ok", "ok"]
    Encoder(settings).local.folder.mkdir()
    assert "is damaged" in list(checks(settings))[1].text
