from hypothesis import given
from hypothesis import strategies as st

from language.embeddings import split_passages


@given(st.text("ab .\nกาแฟ", max_size=200), st.integers(1, 50))
def test_passages_are_short_and_lose_only_white_space(text, size):
    passages = split_passages(text, size)
    assert all(0 < len(passage) <= size for passage in passages)
    assert "".join("".join(passages).split()) == "".join(text.split())


def test_a_sentence_is_kept_whole():
    text = "Returns are free. Refunds take five working days."
    assert split_passages(text, 40) == ["Returns are free.", "Refunds take five working days."]


def test_unbroken_thai_is_split_between_words():
    assert {passage.replace("รองเท้า", "") for passage in split_passages("รองเท้า" * 20, 30)} == {""}
