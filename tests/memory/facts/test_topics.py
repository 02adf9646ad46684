import pytest

from language.reader.meaning import Topic
from memory.facts.topics import statement_for


@pytest.mark.parametrize(
    ("topic", "words", "stance", "value"),
    [
        (Topic.ONLY, "ไม่ใส่น้ำตาล", "dislikes", "sugar"),
        (Topic.LIKE, "sugar-free", "dislikes", "sugar"),
        (Topic.LIKE, "sugar", "likes", "sugar"),
        (Topic.AVOID, "สีดำ", "dislikes", "black"),
        (Topic.AVOID, "orange", "avoids", "orange-fruit"),
    ],
)
def test_what_is_not_wanted_is_stored_so_that_it_filters(topic, words, stance, value):
    statement = statement_for(topic, words)
    assert (statement.stance, statement.value) == (stance, value)
