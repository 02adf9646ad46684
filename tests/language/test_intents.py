import pytest

from language.embeddings import embed_query
from language.intents import likeliest_intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("I need to speak with an actual human being", "person"),
        ("what information do you hold on me?", "know-me"),
        ("are you looking to hire any staff?", ""),
        ("blue linen shirt", ""),
    ],
)
def test_a_message_takes_the_intent_of_the_example_it_is_most_like(text, intent):
    assert likeliest_intent(embed_query(text)) == intent


def test_with_no_vector_there_is_no_opinion():
    assert likeliest_intent(None) == ""
