import pytest

from tests.fixtures.meanings import labelled
from training.measuring import compare


@pytest.mark.parametrize(
    ("read", "right", "found", "confused"),
    [
        ("[cashew nuts|avoid.me]", 1, 1, 0),
        ("[nuts|dislike.me]", 1, 0, 0),
        ("[nuts|allergy.them]", 0, 0, 0),
        ("[nuts|like.me]", 0, 0, 1),
        ("[milk|allergy.me]", 0, 0, 0),
    ],
)
def test_a_fact_is_judged_by_its_words_side_and_owner(read, right, found, confused):
    counts = compare(labelled("tell\t[nuts|allergy.me]"), labelled(f"tell\t{read}"))
    assert (counts["right"], counts["avoidances found"], counts["confused"]) == (right, found, confused)
