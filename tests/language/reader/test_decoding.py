import numpy as np
import pytest

from language.reader import Act, Kind, Topic
from language.reader.cutting import Word
from language.reader.decoding import decode
from language.reader.labels import ACT_LABELS, SPAN_TYPES
from language.reader.network import Scores
from training.measuring import UNTUNED


def decoded(*passages, word="nuts", **types):
    """One word of four letters, with these probabilities for each passage's acts and for its own type."""
    spans = [types.get(name.removesuffix("."), 0) for name in SPAN_TYPES]
    scores = Scores(
        acts=np.array([[acts.get(label, 0) for label in ACT_LABELS] for acts in passages]),
        words=[Word(0, 4, 0, 1)],
        types=np.array([[1 - sum(spans), *spans]]),
        begins=np.ones(1),
        about_another=np.zeros(1),
    )
    return decode(word, scores, UNTUNED)


@pytest.mark.parametrize(
    ("types", "told"),
    [
        ({"allergy": 0.5, "avoid": 0.4}, [(Topic.ALLERGY, True)]),
        ({"allergy": 0.4}, [(Topic.ALLERGY, False)]),
        ({"allergy": 0.4, "like": 0.6}, [(Topic.ALLERGY, False)]),
        ({"allergy": 0.1}, []),
        ({"like": 0.9}, [(Topic.LIKE, True)]),
        ({"like": 0.5, "dislike": 0.45}, []),
        ({"like": 0.5, "owns": 0.45}, [(Topic.LIKE, True)]),
        ({"name": 0.5, "addressee": 0.45}, [(Topic.NAME, True)]),
    ],
)
def test_only_a_ban_is_passed_on_in_doubt(types, told):
    assert [(fact.topic, fact.is_sure) for fact in decoded({"tell": 0.9}, **types).told] == told


def test_only_a_ban_is_taken_from_a_message_that_seems_to_tell_nothing():
    assert not decoded({"chat": 0.6, "tell": 0.3}, town=0.9).told
    assert decoded({"chat": 0.6, "tell": 0.3}, allergy=0.9).told


def test_a_bare_number_in_a_search_is_a_price_and_no_order():
    assert decoded({"search": 0.9}, word="1163", order=0.9).max_price == 1163
    assert decoded({"order": 0.9}, word="1163", order=0.9).order_number == "1163"


def test_an_unsure_act_comes_with_guesses():
    assert decoded({"search": 0.3, "detail": 0.25}).guesses == (Act.SEARCH, Act.DETAIL)
    assert decoded({"search": 0.9, "detail": 0.25}).guesses == ()


def test_a_kind_needs_its_act():
    assert decoded({"search": 0.9, "cart": 0.1, "cart.clear": 0.99}).kinds == set()


def test_a_possible_hazard_is_acted_on():
    meaning = decoded({"detail": 0.7, "complain": 0.4, "complain.hazard": 0.9})
    assert Act.COMPLAIN in meaning.acts
    assert meaning.kinds == {Kind.HAZARD}


def test_an_act_in_any_passage_counts():
    assert list(decoded({"chat": 0.99}, {"staff": 0.9}).acts) == [Act.STAFF]


def test_an_unsure_act_beside_a_fact_is_not_acted_on():
    assert list(decoded({"add": 0.4, "tell": 0.3}, allergy=0.9).acts) == [Act.TELL]


def test_of_rival_kinds_the_likelier_counts():
    assert decoded({"cart": 0.9, "cart.clear": 0.6, "cart.remove": 0.8}).kinds == {Kind.REMOVE}


def decoded_pair(first, second, second_begins):
    """The words "dark blue", with these probabilities for their types."""
    spans = [[types.get(name.removesuffix("."), 0) for name in SPAN_TYPES] for types in (first, second)]
    scores = Scores(
        acts=np.array([[0.9 * (label == "tell") for label in ACT_LABELS]]),
        words=[Word(0, 4, 0, 1), Word(5, 9, 1, 2)],
        types=np.array([[1 - sum(each), *each] for each in spans]),
        begins=np.array([1, second_begins]),
        about_another=np.zeros(2),
    )
    return [(fact.topic, fact.value, fact.is_sure) for fact in decode("dark blue", scores, UNTUNED).told]


def test_a_doubtful_end_does_not_lose_a_sure_fact():
    assert decoded_pair({"like": 0.51}, {"like": 0.8}, 0) == [(Topic.LIKE, "dark blue", True)]


def test_neighbours_of_different_families_are_two_spans():
    assert decoded_pair({"like": 0.99}, {"town": 0.99}, 0.3) == [(Topic.LIKE, "dark", True), (Topic.TOWN, "blue", True)]
