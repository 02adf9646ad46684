import pytest

from memory.knowledge.markdown import linked_paths, plain_text, to_html


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[a](javascript:alert(1))",
        "![a](https://example.com/a.png)",
        "[a](data:image/png;base64,AA)",
    ],
)
def test_markup_stays_text(markdown):
    html = to_html(markdown)
    assert not [danger for danger in ("<script", "<img", 'href="javascript', 'href="data') if danger in html]


def test_links_to_articles_lead_where_the_page_says():
    html = to_html("**See** [a](../a.md#top), [b](b.md)", slug="x/y", url_of={"a": "/articles/a"}.get)
    assert "<strong>See</strong>" in html
    assert html.count("href") == 1
    assert 'href="/articles/a"' in html


def test_plain_text_keeps_items_rows_and_addresses():
    markdown = "# Fees[^1]\n\n- *one*\n- [two](https://example.com)\n\n| S | M |\n|-|-|\n| 1 | 2 |\n\n[^1]: Ours"
    assert plain_text(markdown) == "Fees\n• one\n• two (https://example.com)\nS | M\n1 | 2"


def test_linked_paths_are_from_the_root():
    assert linked_paths("[a](/a.md) [b](ส่ง.md) [c](https://example.com) [d](#top)", "x/y") == ["a.md", "x/ส่ง.md"]
