import pytest

from language.lexicon import scan
from language.lexicon.clauses import Clause, split


@pytest.mark.parametrize(
    "clauses",
    [
        ["I wear M", "and my brother wears XL"],
        ["I love black and white"],
        ["I'm allergic to nuts, eggs and milk"],
        ["I wear black, always"],
        ["I'm vegan.", "Any snacks?"],
        ["แพ้กุ้ง ปู หอย"],
        ["ผมชื่อสมชาย", "ชอบกาแฟเย็น"],
    ],
)
def test_a_message_is_split_where_a_new_statement_starts(clauses):
    text = " ".join(clauses)
    assert [text[each.tokens[0].start : each.tokens[-1].end] for each in split(scan(text))] == clauses


@pytest.mark.parametrize(
    ("text", "is_question", "is_request"),
    [
        ("where is my parcel", True, False),
        ("delete where I live", False, False),
        ("show me jackets", False, True),
        ("มีเสื้อไหม", True, True),
        ("ไม่แพ้อะไร", False, False),
    ],
)
def test_a_clause_asks_requests_or_tells(text, is_question, is_request):
    clause = Clause(scan(text))
    assert (clause.is_question, clause.is_request) == (is_question, is_request)
