import pytest

from language.lexicon import scan
from language.lexicon.stances import Attitude, attitude_to


@pytest.mark.parametrize(
    ("text", "concept", "attitude"),
    [
        ("a wool jumper", "wool", Attitude.NAMED),
        ("I love wool", "wool", Attitude.LIKES),
        ("I don't really like wool", "wool", Attitude.DISLIKES),
        ("I never wear wool", "wool", Attitude.AVOIDS),
        ("กินกุ้งไม่ได้", "shrimp", Attitude.AVOIDS),
        ("I have a peanut allergy", "peanut", Attitude.ALLERGIC),
        ("I'm not allergic to wool", "wool", Attitude.FINE),
        ("allergic to peanuts not almonds", "almond", Attitude.FINE),
        ("no egg only honey", "egg", Attitude.WITHOUT),
        ("no egg only honey", "honey", Attitude.NAMED),
    ],
)
def test_the_words_around_a_thing_give_the_attitude_to_it(text, concept, attitude):
    tokens = scan(text)
    assert attitude_to(tokens, [token.concept for token in tokens].index(concept)) == attitude
