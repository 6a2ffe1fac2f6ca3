import pytest

pytest.register_assert_rewrite("tests.system.first_conversation")
