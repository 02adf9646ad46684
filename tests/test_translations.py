import gettext
from collections import defaultdict
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

ROOT = Path(__file__).parent.parent
CATALOGUES = sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("[!.]*/**/locale/th/LC_MESSAGES/*.po"))


def messages(catalogue):
    with (ROOT / catalogue).open("rb") as file:
        return [message for message in read_po(file) if message.id]


def first(text):
    """Thai has one plural form."""
    return text if isinstance(text, str) else text[0]


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_every_message_is_translated(catalogue):
    assert [message.id for message in messages(catalogue) if message.fuzzy or not first(message.string)] == []


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_the_compiled_catalogue_is_current(catalogue):
    with (ROOT / catalogue).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    def translate(message):
        key = f"{message.context}\x04{first(message.id)}" if message.context else first(message.id)
        return compiled.ngettext(key, key, 1) if message.pluralizable else compiled.gettext(key)

    assert [message.id for message in messages(catalogue) if translate(message) != first(message.string)] == []


def test_catalogues_agree_since_django_merges_them():
    translations = defaultdict(set)
    for catalogue in CATALOGUES:
        for message in messages(catalogue):
            translations[message.context, message.id].add(message.string)
    assert {message: found for message, found in translations.items() if len(found) > 1} == {}
