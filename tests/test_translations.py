import gettext
from pathlib import Path

from babel.messages.pofile import read_po

CATALOGUE = Path(__file__).parent.parent / "locale/th/LC_MESSAGES/django.po"


def messages():
    with CATALOGUE.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def first(text):
    """Thai has one plural form."""
    return text if isinstance(text, str) else text[0]


def test_every_message_is_translated():
    assert [message.id for message in messages() if message.fuzzy or not first(message.string)] == []


def test_the_compiled_catalogue_is_current():
    with CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    def translate(message):
        key = f"{message.context}\x04{first(message.id)}" if message.context else first(message.id)
        return compiled.ngettext(key, key, 1) if message.pluralizable else compiled.gettext(key)

    assert [message.id for message in messages() if translate(message) != first(message.string)] == []
