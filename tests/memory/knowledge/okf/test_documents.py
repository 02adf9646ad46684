import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from memory.knowledge.models import Article
from memory.knowledge.okf import documents, front_matter

TEXT = (
    (st.text("ab กี่:#-'\"\n\t\u2028&*[1.", min_size=1) | st.sampled_from(["no", "null", "2030-01-01", "a\n---\nb", "="]))
    .map(str.strip)
    .filter(bool)
)
IMPORTED = ["", "type: A\nextra: 1\n", "{type: A, extra: 1}\n", "title: &t A\nother: *t\nextra: 1\n", "# A note\n"]


@given(title=TEXT, phrasings=st.lists(TEXT), translation=TEXT, body=TEXT, imported=st.sampled_from(IMPORTED))
def test_whatever_is_written_is_read_back(title, phrasings, translation, body, imported):
    values = {"title": title, "phrasings": phrasings, "translated_body": translation, "body": body}
    read = documents.read_article(documents.render(Article(slug="a", front_matter=imported, **values)), slug="a")
    assert {name: read[name] for name in values} == values
    assert front_matter.load(read["front_matter"]).get("extra") == front_matter.load(imported).get("extra")


def test_loose_forms_are_understood():
    read = documents.parse("---\ntype: A\ntags: one\nstatus: retired\nverified: {by: 'human:a'}\n---\nText")
    assert (read["tags"], read["status"], read["verified"]) == (["one"], "draft", [{"by": "human:a"}])


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    "yaml",
    ["a: [", "- a", "stale_after: soon", "a: &a [*a]", "a: " + "[" * 5000, "a: !!python/name:os.getcwd", LAUGHS],
    ids=lambda text: text[:15],
)
def test_bad_front_matter_is_refused(yaml):
    with pytest.raises(ValidationError):
        documents.parse(f"---\n{yaml}\n---\n")
