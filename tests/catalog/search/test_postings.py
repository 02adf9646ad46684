import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from catalog.search.postings import Postings

DOCUMENTS = st.lists(st.lists(st.sampled_from("abcdef"), max_size=4), max_size=5)


@given(st.lists(st.tuples(st.sets(st.integers(0, 9)), DOCUMENTS), max_size=5))
def test_it_finds_what_a_scan_would_after_any_changes(changes):
    postings, documents = Postings.empty(), []
    for dropped, added in changes:
        kept = [place for place in range(len(documents)) if place not in dropped]
        postings = postings.updated(np.array(kept, np.intp), added)
        documents = [documents[place] for place in kept] + added
        assert postings.lengths.tolist() == list(map(len, documents))
        for term in "abcdefg":
            holders = [place for place, terms in enumerate(documents) for each in terms if each == term]
            assert sorted(postings.occurrences(term)) == holders
