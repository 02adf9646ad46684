import pytest

from catalog.picks.keys import key_of


@pytest.mark.parametrize(("english", "thai"), [("King 6ft", "6 ฟุต"), ("90 count", "90 เม็ด")])
def test_a_measure_has_one_key_in_both_languages(english, thai):
    assert key_of("Size", english) == key_of("ขนาด", thai) != ""


@pytest.mark.parametrize(("name", "value"), [("Colour", "Sand"), ("Size", "M"), ("Size", "32"), ("Weight", "250 g")])
def test_what_has_rules_of_its_own_is_no_pick(name, value):
    assert key_of(name, value) == ""
