from language.lexicon import scan
from language.lexicon.tokens import NOWHERE
from language.lexicon.window import Window


def words(tokens):
    return [token.word for token in tokens]


def test_a_window_does_not_wrap_around_or_fall_off():
    first = Window(scan("red green blue"), 0)
    assert (first[-1], first[2].word, first[3]) == (NOWHERE, "blue", NOWHERE)
    assert words(first.moved(1).behind(5)) == ["red"]
    assert words(first.ahead(1)) == ["green"]
    assert words(first.ahead()) == ["green", "blue"]
