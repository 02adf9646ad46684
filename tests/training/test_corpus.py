import pytest

from language.reader.labels import parse_line
from language.words import is_thai
from training import corpus


def test_the_messages_are_many_well_formed_and_mostly_thai():
    messages = corpus.load(corpus.MESSAGES)
    assert len(messages) >= 15_000
    assert sum(any(map(is_thai, message.text)) for message in messages) > len(messages) / 2
    assert [each.text for each in messages + corpus.load(corpus.HELD_OUT) if set("[]|") & set(each.text)] == []


def test_a_mistake_is_reported_with_its_place(tmp_path):
    (tmp_path / "mine.tsv").write_text("yes\tok\nbuy\tthis\n")
    with pytest.raises(ValueError, match=r"mine\.tsv, line 2: Unknown labels: buy"):
        corpus.load(tmp_path)


def test_a_held_out_sentence_is_not_trained_on():
    short, long, held = map(parse_line, ["yes\tok", "policy\tDo you ship abroad?", "policy\tdo you  ship abroad?"])
    assert corpus.apart_from([short, short, long], [short, held]) == [short]
