from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.lexicon import concepts_in, scan


@pytest.mark.parametrize(
    ("text", "concepts"),
    [
        ("black T-shirts", ["black", "tshirt"]),
        ("เสื้อยืดสีดำ", ["tshirt", "black"]),
        ("a waterprof jaket", ["waterproof", "jacket"]),
        ("คุ้กกี้ช๊อคโกแลต", ["cookie", "chocolate"]),
        ("oat milk", ["oat-milk"]),
        ("ลูกค้า", []),
        ("โรงหนัง", []),
        ("กุ้งแห้ง", ["shrimp"]),
        ("dry dog food", ["dog", "dry-food"]),
        ("my skin is really oily", ["oily-skin"]),
    ],
)
def test_things_are_found_in_either_language_however_spelled(text, concepts):
    assert concepts_in(text) == concepts


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("พันนึง", 1000),
        ("พันสอง", 1200),
        ("ร้อยห้าสิบ", 150),
        ("สองพันห้า", 2500),
        ("1.5k", 1500),
        ("๑,๒๙๐", 1290),
        ("two hundred", 200),
    ],
)
def test_numbers_in_words(text, number):
    assert [token.number for token in scan(text)] == [number]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("เสื้อใส่Lรองเท้า39", ["l", "39"]),
        ("I'm a medium", ["m"]),
        ("I have a small dog", []),
        ("2XL", ["xxl"]),
        ("34 inch waist", ["34"]),
        ("I'm 34", []),
        ("ลูก 6 ขวบ", ["6y"]),
        ("0.5 kg", ["500g"]),
        ("by the six-pack", ["6pack"]),
        ("LC101-S-BLK", []),
    ],
)
def test_sizes(text, sizes):
    assert [token.size for token in scan(text) if token.size] == sizes


@given(st.text(st.sampled_from("กขไม่เสื้อำะ์ๆ๕ aelmsx'5.,?-é\u0301\n"), max_size=60))
def test_tokens_lie_in_the_text_in_order(text):
    tokens = scan(text)
    assert all(0 <= token.start < token.end <= len(text) for token in tokens)
    assert all(first.end <= second.start for first, second in pairwise(tokens))
