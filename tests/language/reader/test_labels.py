import pytest

from language.reader import Context
from language.reader.labels import Labelled, Span, marked, parse_line


def test_a_line_is_read_and_written_back():
    message = parse_line("tell\tno, [38|size.me]\tremembered")
    assert message == Labelled("no, 38", ("tell",), (Span(4, 6, "size.me"),), Context.REMEMBERED)
    assert marked(message.text, message.spans) == "no, [38|size.me]"


@pytest.mark.parametrize(
    ("line", "error"),
    [("buy\tthis", "buy"), ("tell\t[nuts|allergy]", "allergy"), ("yes\tok\tshop", "shop"), ("no tab", "values")],
)
def test_a_mistake_is_named(line, error):
    with pytest.raises(ValueError, match=error):
        parse_line(line)
