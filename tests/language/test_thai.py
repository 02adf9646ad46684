from hypothesis import given
from hypothesis import strategies as st
from pythainlp.tokenize import newmm

from language import thai

SENTENCE = "อยากได้รองเท้าวิ่งสีดำไปเที่ยวเชียงใหม่กับน้องชาย"


def test_the_small_dictionary_cuts_like_the_standard_one():
    assert list(thai.cut(SENTENCE)) == newmm.segment(SENTENCE)


def test_a_long_unbroken_run_is_cut_like_its_sentences():
    assert thai.cut(SENTENCE * 200) == thai.cut(SENTENCE) * 200


@given(st.text(st.characters(min_codepoint=0xE01, max_codepoint=0xE4E), max_size=30), st.integers(1, 60))
def test_no_letter_is_lost(piece, repeats):
    assert "".join(thai.cut(piece * repeats)) == piece * repeats


def test_a_compound_shows_its_parts():
    assert thai.parts("กาแฟเย็น") == ("กาแฟ", "เย็น")
    assert thai.parts("กาแฟ") == ()
