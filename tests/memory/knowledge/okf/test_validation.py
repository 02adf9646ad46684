import pytest

from memory.knowledge.okf.validation import validate

SOUND = {"a.md": "---\ntype: FAQ\ntitle: A\ndescription: First\n---\n[Up](/)", "index.md": "* [A](a.md) - First"}


def problems(changes, **options):
    return validate({path: text.encode() for path, text in (SOUND | changes).items()}, **options)


def test_a_sound_bundle_has_no_problems():
    assert problems({"README.md": "About", "log.md": "## 2030-01-02\n## 2030-01-01\n"}, drift=True) == []


@pytest.mark.parametrize(
    ("changes", "words", "is_error"),
    [
        ({"a.md": "Plain"}, "with a type", True),
        ({"a.md": "---\n: [\n---\n"}, "not valid YAML", True),
        ({"log.md": "## March\n"}, "must be dates", True),
        ({"log.md": "## 2030-01-01\n## 2030-01-02\n"}, "newest first", True),
        ({"a.md": "---\ntype: A\n---\n[B](b.md)"}, "links to b.md", False),
        ({"a.md": "---\ntype: A\nstale_after: 2020-01-01\n---\n"}, "stale since 2020-01-01", False),
        ({"a.md": "---\ntype: A\nstatus: old\n---\n"}, "status", False),
        ({"a.md": "---\ntype: A\nverified: {by: Pim}\n---\n"}, "human:ID", False),
        ({"a.md": "---\ntype: A\nsources: [{id: x}]\n---\n"}, "no resource", False),
        ({"index.md": "* [A](a.md) - Second"}, "no longer matches", False),
        ({"index.md": "# Empty"}, "does not list a.md", False),
    ],
)
def test_each_fault_is_named(changes, words, is_error):
    [problem] = problems(changes)
    assert words in problem.message
    assert problem.is_error == is_error


def test_drift_is_an_error_when_asked_about():
    assert problems({"index.md": "* [Old](a.md) - First"}, drift=True)[0].is_error
