import pytest
from hypothesis import given
from hypothesis import strategies as st

from language import reader
from language.embeddings import tokenizing
from language.reader.cutting import PASSAGE_TOKENS, passages


def cut(text):
    return passages(text, tokenizing.processor(reader.prepare() / "sentencepiece.model"))


def words(text):
    return [text[word.start : word.end] for passage in cut(text) for word in passage.words]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("เเพ้กุ้งมากกกก", ["เเพ้", "กุ้ง", "มากกกก"]),
        ("หากระเป๋า", ["หา", "กระเป๋า"]),
        ("กินเจ", ["กิน", "เจ"]),
        ("My son’s 2XL, ok?", ["My", "son", "’s", "2", "XL", ",", "ok", "?"]),
        (" \n", []),
    ],
)
def test_words_are_found_as_typed(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("typed", "meant"), [("เเพ้น้้ํา\u200bผึ้ง ๒", "แพ้น้ำผึ้ง 2"), ("CAFÉ  Ｌ", "cafe l"), ("ไซซ์ L", "ไซส์ L")]
)
def test_spellings_that_look_alike_are_read_alike(typed, meant):
    assert cut(typed)[0].tokens == cut(meant)[0].tokens


def test_a_long_message_is_cut_between_sentences():
    text = "We walked along the river for most of the day. " * 40
    assert {text[passage.words[-1].end - 1] for passage in cut(text)} == {"."}


@given(st.text(st.characters() | st.sampled_from("เแกำํา้ \ue000\ud800"), max_size=40), st.integers(1, 30))
def test_any_text_is_cut_into_passages_that_fit(piece, repeats):
    text, done = piece * repeats, 0
    for passage in cut(text):
        assert len(passage.tokens) <= PASSAGE_TOKENS
        for word in passage.words:
            assert done <= word.start < word.end <= len(text)
            assert word.first_token < word.end_token <= len(passage.tokens)
            done = word.end
