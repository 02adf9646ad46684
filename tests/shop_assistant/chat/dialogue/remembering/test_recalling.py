import pytest

from tests.memory.talking import visit


@pytest.fixture(autouse=True)
def told(write, fully_remembered):
    write("tell\t[shirts|scope] [M|size.me], [shoes|scope] [38|size.me]")
    write("tell\t[my dog|person] is called [Moo|name.them] and I'm [Malee|name.me]")
    write("tell\tI'm allergic to [kiwi|allergy.me]")
    write("chat\tmy cousin is getting married in Hua Hin in June")


@pytest.mark.parametrize(
    ("line", "said", "not_said"),
    [
        ("recall\twhat's my [shoe size|aspect]?", "38", "size M"),
        ("recall\tเคยบอกว่า[แพ้|aspect]อะไรนะ", "กีวี", "38"),
        ("recall\twhat is [my dog|person] [called|aspect]?", "Moo", "Called Malee"),
        ("recall\twhere did I say that [wedding|aspect] was? my cousin's", "Hua Hin", "Allergic"),
        ("recall.all\twhat do you know about me?", "kiwi", "Hua Hin"),
    ],
)
def test_a_fact_answers_if_one_fits_and_else_the_shopper_s_own_words(write, shopper, line, said, not_said):
    reply = write(line, conversation=visit(shopper, "later")).reply
    assert said in reply
    assert not_said not in reply
