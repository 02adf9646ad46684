import pytest

from language import sounds


@pytest.mark.parametrize(("latin", "thai"), [("Bluetooth", "มีบลูทูธไหม"), ("Kingston", "ประกันคิงสตันกี่ปี")])
def test_a_name_sounds_the_same_in_both_scripts(latin, thai):
    assert set(sounds.of_latin_words(latin)) & set(sounds.of_thai_runs(thai))
    assert not set(sounds.of_latin_words("Samsung")) & set(sounds.of_thai_runs(thai))
