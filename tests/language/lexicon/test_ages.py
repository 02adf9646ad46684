import pytest

from language.lexicon import scan
from language.lexicon.ages import GROWN, age_step, ages_in, months_of


@pytest.mark.parametrize(("size", "months"), [("18mo", 18), ("2y", 24), ("1.5y", 18), ("xl", None), ("42", None)])
def test_a_size_may_be_an_age(size, months):
    assert months_of(size) == months


@pytest.mark.parametrize(("months", "step"), [(7, 7), (35, 35), (47, 36), (600, GROWN)])
def test_months_stop_mattering_at_three_years(months, step):
    assert age_step(months) == step


@pytest.mark.parametrize(
    ("label", "youngest", "oldest"),
    [
        ("6-12M", 6, 11),
        ("3-5 years", 36, 60),
        ("6 months to 3 years", 6, 36),
        ("แรกเกิดถึง 6 เดือน", 0, 6),
        ("from 3 years", 36, GROWN),
        ("18 months+", 18, GROWN),
    ],
)
def test_a_label_gives_a_range_of_ages(label, youngest, oldest):
    ages = ages_in(scan(label))
    assert (min(ages), max(ages)) == (youngest, oldest)


@pytest.mark.parametrize("label", ["2 year warranty", "pack of 6"])
def test_other_numbers_are_no_ages(label):
    assert ages_in(scan(label)) == set()
