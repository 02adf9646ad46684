"""Each oddity of a real provider's reply, played back over HTTP."""

import json

import pytest

from providers.calls import Attempt
from providers.exchange import ProviderFailed, Request
from providers.models import Failure
from tests.fixtures.model_server import HANG_UP, Reply, delta, ending, says, whole

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def play(db, model_server):
    def play(reply):
        model_server.script(reply)
        return Attempt(model_server.provider(), Request([{"role": "user", "content": "Hi"}], "reply")).run()

    return play


def piece(arguments, name=None, **ids):
    return delta(tool_calls=[{**ids, "function": {"name": name, "arguments": arguments}}])


@pytest.mark.parametrize(
    "reply",
    [
        pytest.param(says("สวัสดี hello"), id="usage in a chunk with empty choices"),
        pytest.param(says("สวัสดี hello", usage=None), id="no usage"),
        pytest.param(Reply([{"choices": []}, delta("สวัสดี hello"), *ending()]), id="empty first chunk"),
        pytest.param(Reply([delta("สวัสดี hello", "stop")]), id="no DONE"),
        pytest.param(Reply([": PROCESSING\n\n", delta("สวัสดี hello"), *ending()]), id="keep-alive comment"),
        pytest.param(Reply([delta("สวัสดี hello"), {"choices": [{"finish_reason": "stop"}]}]), id="no delta"),
        pytest.param(Reply([json.dumps(whole({"content": "สวัสดี hello"}), indent=2)], headers=JSON), id="not streamed"),
        pytest.param(says("<think>The price is 5.</think>\n\nสวัสดี hello"), id="thinking first"),
        pytest.param(Reply([delta(reasoning_content="Hmm"), delta("สวัสดี hello", "stop")]), id="thinking apart"),
        pytest.param(
            Reply([delta([{"type": "thinking", "thinking": []}, {"type": "text", "text": "สวัสดี hello"}], "stop")]),
            id="content in parts",
        ),
        pytest.param(says("สวัสดี\x00 hello"), id="NUL"),
    ],
)
def test_the_text_is_read(play, reply):
    assert play(reply).text == "สวัสดี hello"


def test_a_line_separator_inside_the_text_does_not_end_the_event(play):
    event = json.dumps(delta("one\u2028two"), ensure_ascii=False)
    assert play(Reply([f"data: {event}\r\n\r\n", *ending()])).text == "one\u2028two"


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        pytest.param(Reply([delta("Hel"), "data: [DONE]\n\n"]), Failure.BROKEN_OFF, id="no finish reason"),
        pytest.param(Reply([delta("Hel"), HANG_UP]), Failure.BROKEN_OFF, id="connection dropped"),
        pytest.param(
            Reply(["<html>Sign in</html>"], headers={"Content-Type": "text/html"}), Failure.RUBBISH, id="HTML"
        ),
        pytest.param(Reply([]), Failure.RUBBISH, id="empty body"),
        pytest.param(Reply(['{"status": "ok"}'], headers=JSON), Failure.RUBBISH, id="some other JSON"),
        pytest.param(Reply(['data: {"choices": [\n\n']), Failure.RUBBISH, id="broken JSON"),
        pytest.param(Reply([{"choices": "none"}]), Failure.RUBBISH, id="wrong shape"),
        pytest.param(Reply([delta("Hel"), {"error": {"message": "overloaded"}}]), Failure.SERVER, id="error event"),
        pytest.param(says("Hel", finish="length"), Failure.UNUSABLE, id="cut short"),
        pytest.param(says(" "), Failure.UNUSABLE, id="nothing said"),
        pytest.param(Reply([delta("x" * 50_000)] * 5), Failure.UNUSABLE, id="endless"),
    ],
)
def test_a_broken_reply_is_a_failure(play, reply, failure):
    with pytest.raises(ProviderFailed) as raised:
        play(reply)
    assert raised.value.failure == failure


@pytest.mark.parametrize(
    "pieces",
    [
        pytest.param(
            [piece('{"q"', "a", index=0, id="1"), piece("{}", "b", index=1, id="2"), piece(": 1}", index=0)],
            id="interleaved",
        ),
        pytest.param([piece('{"q"', "a", id="1"), piece(": 1}"), piece("{}", "b", id="2")], id="index missing"),
        pytest.param([piece('{"q": 1}', "a", index=0, id="1"), piece("{}", "b", index=0, id="2")], id="index repeated"),
        pytest.param([piece('{"q": 1}', "a", index=0), piece("{}", "b", index=0)], id="no ids"),
        pytest.param(
            [piece('{"q"', "a", index=0, id="1"), piece(": 1}", "a", index=0, id="1"), piece("{}", "b", index=1)],
            id="name repeated",
        ),
        pytest.param([piece({"q": 1}, "a", index=0), piece("", "b", index=1)], id="arguments as an object"),
    ],
)
def test_tool_calls_are_told_apart(play, pieces):
    calls = [call.as_json() for call in play(Reply([*pieces, *ending("stop")])).tool_calls]
    assert [(call["function"]["name"], json.loads(call["function"]["arguments"])) for call in calls] == [
        ("a", {"q": 1}),
        ("b", {}),
    ]
    assert len({call["id"] for call in calls}) == 2
