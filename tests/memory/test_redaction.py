from hypothesis import given
from hypothesis import strategies as st

from memory.redaction import GAP, redact, spans_of

TEXT = "abcdefghijklmnopqrst"
spans = st.tuples(st.integers(0, 19), st.integers(1, 8)).map(lambda span: (span[0], min(sum(span), 20)))


@given(st.lists(spans, max_size=5), spans)
def test_exactly_the_spans_go_and_a_part_stays_a_part(cuts, part):
    whole = redact(TEXT, cuts)
    kept = [letter for place, letter in enumerate(TEXT) if not any(start <= place < end for start, end in cuts)]
    assert whole.replace(GAP, "") == "".join(kept)
    assert redact(TEXT, cuts, within=part) in whole


def test_every_occurrence_of_a_quote_goes():
    assert redact("M, yes, M", spans_of("M", "M, yes, M")) == f"{GAP}, yes, {GAP}"
