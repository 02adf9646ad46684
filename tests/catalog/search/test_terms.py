import pytest

from catalog.search.terms import code_terms, sku_terms, word_terms


@pytest.mark.parametrize(
    ("one", "other"), [("1-1/2 gallons", "1.5gal"), ("three feet", "3 ft."), ("18 โวลต์", "18V"), ("1/4", "0.25")]
)
def test_sizes_have_one_spelling(one, other):
    assert word_terms(one) == word_terms(other)


@pytest.mark.parametrize("query", ["ab 0012/x", "มี AB-0012-X ไหม", "is ab0012 in stock"])
def test_a_sku_is_recognised_however_it_is_typed(query):
    assert set(code_terms(query)) & set(sku_terms("AB-0012-X"))


@pytest.mark.parametrize(("query", "sku"), [("shoes size 42", "42"), ("under 15000", "15000"), ("a shirt", "SHIRT-M")])
def test_sizes_prices_and_words_are_not_skus(query, sku):
    assert not set(code_terms(query)) & set(sku_terms(sku))
