import pytest
from hypothesis import given
from hypothesis import strategies as st

from providers.completion import complete, parse
from providers.models import Limits
from tests.fixtures.model_server import refuses, says
from tests.providers.samples import Colour


def ask():
    return complete([{"role": "user", "content": "Sky?"}], schema=Colour, purpose="facts", shopper_id=1)


@pytest.mark.parametrize(
    "text",
    [
        '{"colour": "ฟ้า"}',
        '```json\n{"colour": "ฟ้า"}\n```',
        'Sure! Here it is {as asked}:\n{"colour": "ฟ้า"} Anything else?',
        'The schema is {"type": "object"}, so: {"colour": "ฟ้า"}',
    ],
)
def test_json_is_found_however_it_is_wrapped(db, model_server, text):
    model_server.provider()
    model_server.script(says(text))
    assert ask() == Colour(colour="ฟ้า")


@pytest.mark.parametrize("text", ['{"colour": "bl', '{"all": [{"colour": "red"}, {"col', "Blue.", '{"a":' * 5000])
def test_json_that_is_cut_short_or_missing_is_no_answer(text):
    assert parse(text, Colour) is None


@given(st.text(alphabet='{}[]":, colour1\\'))
def test_parsing_never_raises(text):
    assert isinstance(parse(text, Colour), Colour | None)


def test_with_no_provider_there_is_no_answer(db):
    assert ask() is None


def test_the_next_provider_answers_and_the_failing_one_is_left_alone(db, model_server, second_model_server):
    model_server.provider()
    second_model_server.provider(role="backup")
    model_server.default, second_model_server.default = refuses(401), says({"colour": "blue"})
    assert [ask(), ask()] == [Colour(colour="blue")] * 2
    assert len(model_server.requests) == 1


def test_background_calls_count_against_the_shoppers_daily_limit(db, model_server):
    Limits.objects.create(id=1, replies_per_shopper=2)
    model_server.provider()
    model_server.default = says({"colour": "blue"})
    assert [bool(ask()) for _ in range(3)] == [True, True, False]
