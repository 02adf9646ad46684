"""A message in, a Meaning out. See docs/reader.md."""

from language.reader.assembly import meaning_of
from language.reader.meaning import Act, Context, Delivery, Item, Kind, Meaning, Person, Role, Told, Topic
from language.reader.reading import prepare, read, warm_up

__all__ = [
    "Act",
    "Context",
    "Delivery",
    "Item",
    "Kind",
    "Meaning",
    "Person",
    "Role",
    "Told",
    "Topic",
    "meaning_of",
    "prepare",
    "read",
    "warm_up",
]
