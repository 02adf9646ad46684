from catalog.importers.markup import plain_text


def test_blocks_become_lines_and_scripts_vanish():
    markup = (
        "<p>Cool &amp; <b>light</b></p><script>alert(1)</script><table><tr><td>Chest</td><td>40</td></tr></table>a<br>b"
    )
    assert plain_text(markup) == "Cool & light\nChest 40\na\nb"


def test_text_that_is_not_html_is_kept():
    assert plain_text("for ages < 3\n\nR&D  tested") == "for ages < 3\nR&D tested"
