import pytest

from catalog.picks.index import Picks
from catalog.picks.keys import key_of
from catalog.picks.options import Option
from language.lexicon import scan

MODELS = Option("Case", "Model", ("Zeta 15", "Zeta 15 Pro", "Zeta 16"))


@pytest.mark.parametrize("model", MODELS.values)
def test_the_words_of_a_value_become_one_token(model):
    marked = Picks([MODELS]).mark(scan(f"do you have it for {model}"))
    assert [token.word for token in marked if token.facet == "pick"] == [key_of("Model", model)]


def test_a_bare_number_is_a_value_only_while_its_option_is_in_mind():
    picks = Picks([MODELS])
    assert [token.facet for token in picks.mark(scan("16"))] == [""]
    assert [token.facet for token in picks.mark(scan("16"), {"option-model"})] == ["pick"]


def test_values_in_two_languages_are_paired_by_their_order():
    english = Option("Notebook", "Binding", ("Hardcover", "Spiral"))
    thai = Option("Notebook", "แบบเล่ม", ("ปกแข็ง", "ริมลวด"))
    meant, rivals = Picks([english, thai]).traits(key_of("Binding", "Spiral"))
    assert meant == {f"pick:{key_of('Binding', 'Spiral')}", f"pick:{key_of('แบบเล่ม', 'ริมลวด')}"}
    assert f"pick:{key_of('Binding', 'Hardcover')}" in rivals
