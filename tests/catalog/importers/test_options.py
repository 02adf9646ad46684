import pytest

from catalog.importers.options import listed_options, named_options
from catalog.importers.sheets import Row


def sizes(text):
    return [each["Size"] for each in listed_options(Row("Row 1", {"size": text}, {}), is_only_row=True)]


@pytest.mark.parametrize("text", ["S, M, L", "S/M/L", "S M L", "S;M;L", "38,39,40", "250 g, 500 g, 1 kg"])
def test_a_list_of_sizes(text):
    assert len(sizes(text)) == 3


@pytest.mark.parametrize("text", ["S/M", "1,5 kg", "1,000 ml", '1/2"', "W 10 cm, H 20 cm", "Free size"])
def test_one_size(text):
    assert sizes(text) == [text]


def test_a_marketplaces_variations_are_named_by_their_values():
    assert named_options(["ดำ,M", "ขาว,XL"]) == [{"Color": "ดำ", "Size": "M"}, {"Color": "ขาว", "Size": "XL"}]
    assert named_options(["Default"]) == [{}]
