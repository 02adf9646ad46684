"""How many queries a usual turn makes, from storing the message to recording its reply."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.fixtures.meanings import labelled, text_of

# The test's own transaction turns each of the turn's into a savepoint.
NOT_QUERIES = ("SAVEPOINT", "RELEASE")


@pytest.mark.parametrize(
    ("line", "most"),
    [
        ("chat.thanks\tThank you", 12),
        ("policy\tHow long does delivery take?", 13),
        ("search\tDo you have [linen shirts|item]?", 16),
        ("tell\tI wear size [M|size.me]", 18),
    ],
)
def test_a_usual_turn_makes_few_queries(send, linen_shirt, faq, line, most):
    for earlier in ("search\tAny [socks|item]?", "policy\tCan I return it?"):
        send(text_of(earlier), meaning=labelled(earlier))
    with CaptureQueriesContext(connection) as made:
        answer = send(text_of(line), meaning=labelled(line))
    assert answer.reply
    assert not answer.trace.unanswered
    queries = [query["sql"] for query in made if not query["sql"].startswith(NOT_QUERIES)]
    assert len(queries) <= most, "\n".join(queries)
