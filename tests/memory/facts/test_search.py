import pytest

from memory.facts.search import Query
from memory.models import Fact

FACTS = [
    Fact(slot="size-number", value="42", label="42", scope="shoes"),
    Fact(slot="size-letter", value="m", label="M", scope="top"),
    Fact(slot="avoid", stance="allergic", value="peanut", label="peanuts"),
    Fact(slot="avoid", stance="dislikes", value="pink", label="pink"),
    Fact(slot="budget", value="900", label="900"),
    Fact(slot="note", value="i collect on fridays", label="I collect on Fridays"),
]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("what size do I take in sneakers?", "42"),
        ("what am I allergic to?", "peanut"),
        ("สีชมพู", "pink"),
        ("what's my budget?", "900"),
        ("something about collecting", "i collect on fridays"),
    ],
)
def test_a_question_points_at_one_fact_above_the_rest(question, value):
    scores = {fact.value: Query(question).relevance(fact) for fact in FACTS}
    assert scores.pop(value) > max(scores.values())


def test_an_unrelated_question_points_at_none():
    assert not any(Query("is it raining?").relevance(fact) for fact in FACTS)
