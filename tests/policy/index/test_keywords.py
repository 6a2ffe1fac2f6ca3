import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tripdesk_policy.index.keywords import K1, B, KeywordIndex, _Statistics

TERMS = st.lists(st.sampled_from("abcdef"), min_size=1, max_size=6)


@given(st.lists(TERMS, min_size=1, max_size=6), TERMS)
def test_the_matrix_scores_as_rank_bm25_does(passages, query):
    expected = _Statistics(passages, k1=K1, b=B).get_scores(set(query))
    scores = KeywordIndex([" ".join(terms) for terms in passages]).scores(query)
    assert np.allclose(scores, expected, atol=1e-5)


def test_two_passages_are_enough_to_rank():
    first, second = KeywordIndex(["cat cabin", "dog hold"]).scores(["dog"])
    assert second > first == 0
