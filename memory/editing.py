"""What a person does to a fact by hand."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from language import reader
from language.lexicon import concepts_in
from language.reader.meaning import Meaning, Person, Topic
from language.text import clean
from language.words import segment
from memory.facts import values
from memory.facts.background import Background
from memory.facts.current import current_facts
from memory.facts.learning import statements_of
from memory.facts.nodes import drop_unused_nodes, entity_of
from memory.facts.people import entity_of_person, is_pronoun
from memory.facts.reconcile import reconcile, statement_of
from memory.facts.statement import Entity, Statement
from memory.facts.topics import SCOPED, statement_for, topic_of
from memory.models import Fact, Node, Shopper
from memory.shoppers.consent import despite_pause
from memory.shoppers.replay import counterpart

MAX_FACT_LENGTH = 1000
MOST_VALUES = 20
LISTS = (Topic.ALLERGY, Topic.AVOID, Topic.LIKE, Topic.DISLIKE, Topic.ONLY, Topic.OWNS, Topic.HEALTH)
NOTHING = re.compile(r"none|no|nothing|nil|n/?a|not any|\W*|ไม่มี|ไม่แพ้(?:อะไร|แล้ว)?|ไม่|เปล่า")
THE_SHOPPER = re.compile(r"(?:the |this )?(?:customer|shopper|client)|(?:คุณ)?ลูกค้า|me|i|you|ฉัน|ผม|เรา|คุณ", re.IGNORECASE)


class UnusableText(ValueError):
    """Its message can be shown to whoever typed the text."""


def add_fact(shopper: Shopper, text: str, *, author: str) -> list[Fact]:
    """The facts that `text` made current; what fits no slot is kept as a note. May raise `ConsentNeeded`."""
    text = _usable(text)
    statements = _read(text, shopper) or [replace(statement_for(Topic.NOTE, text), quote=text)]
    return reconcile(shopper, statements, author=author, said_at=timezone.now())


def edit_fact(
    fact: Fact,
    *,
    about: str | None = None,
    topic: Topic | None = None,
    words: Sequence[str] | None = None,
    scope: str | None = None,
    author: str,
) -> list[Fact]:
    """Replaces a fact with one for each of `words`, and returns those. A field that is None stays as it was."""
    topic = topic or topic_of(fact)
    subject = entity_of(fact.subject) if about is None else _someone(about, fact.shopper)
    kind = (fact.scope if scope is None else _kind(scope, topic)) if topic in SCOPED else ""
    if words is None and topic == topic_of(fact):
        return _replace(fact, [replace(statement_of(fact), subject=subject, scope=kind, quote="")], author=author)
    words = [fact.label] if words is None else words
    if not 0 < len(words) <= (MOST_VALUES if topic in LISTS else 1):
        raise UnusableText(_("Give at most %(limit)d values.") % {"limit": MOST_VALUES if topic in LISTS else 1})
    statements = [statement_for(topic, _value(each, topic), subject, kind) for each in words]
    statements = [replace(each, sensitive=each.sensitive or _stays_sensitive(fact, topic)) for each in statements]
    if fact.expires_at and topic != Topic.ALLERGY:
        statements = [replace(each, kind=Fact.Kind.TEMPORARY, expires_at=fact.expires_at) for each in statements]
    return _replace(fact, statements, author=author)


def edit_fact_by_text(fact: Fact, text: str, *, author: str) -> list[Fact]:
    """`text` is either new values ("cashews and peanuts") or a whole statement ("Doesn't like linen")."""
    text, topic = _usable(text), topic_of(fact)
    words = values_in(text, topic)
    if fact.slot != "note" and not all(_is_bare_value(each) for each in words):
        if told := [each for each in _read(text, fact.shopper) if each.stance != Fact.Stance.RETRACTS]:
            return _replace(fact, [_in_place_of(fact, each) for each in told], author=author)
        if topic in LISTS and any(concepts_in(each) and not _is_bare_value(each) for each in words):
            raise UnusableText(_("That was not understood, so nothing was changed. Give the values alone."))
    return edit_fact(fact, words=words, author=author)


def values_in(text: str, topic: Topic) -> list[str]:
    """The values of a typed list. A name in the glossary, such as "mac and cheese", is not cut."""
    if topic not in LISTS or values.is_one_concept(text) or NOTHING.fullmatch(values.plain(text)):
        return [text]
    return list(dict.fromkeys(part.strip() for part in values.SEPARATOR.split(text) if part.strip()))


def verify_fact(fact: Fact) -> None:
    fact.verified_at = timezone.now()
    Fact.objects.filter(pk=fact.pk).update(verified_at=fact.verified_at)


def accept_proposal(fact: Fact) -> None:
    with despite_pause(fact.shopper):
        _state_now(fact, [statement_of(fact)], author=Fact.Author.STAFF)
    fact.refresh_from_db()


@transaction.atomic
def reject_proposal(fact: Fact) -> None:
    fact.shopper.lock()
    Fact.objects.filter(pk=fact.pk, awaits_review=True).delete()
    drop_unused_nodes(fact.shopper)


def _read(text: str, shopper: Shopper) -> list[Statement]:
    return statements_of(_about_the_shopper(reader.read(text)), timezone.now(), Background(current_facts(shopper)))


def _about_the_shopper(meaning: Meaning) -> Meaning:
    """Staff write "she wears M" of the customer, unless they have named someone else."""
    if not all(is_pronoun(person.words) or THE_SHOPPER.fullmatch(person.words) for person in meaning.people):
        return meaning
    return replace(meaning, people=(), told=tuple(replace(told, about=None) for told in meaning.told))


def _in_place_of(fact: Fact, statement: Statement) -> Statement:
    scope = statement.scope or (fact.scope if statement.slot == fact.slot else "")
    return replace(statement, subject=statement.subject or entity_of(fact.subject), scope=scope)


def _stays_sensitive(fact: Fact, topic: Topic) -> bool:
    return fact.sensitive and topic == topic_of(fact)


def _is_bare_value(words: str) -> bool:
    return values.is_one_concept(words) or len(segment(words)) <= 1


def _someone(words: str, shopper: Shopper) -> Entity | None:
    if is_pronoun(words) or THE_SHOPPER.fullmatch(words.strip()):
        return None
    nodes = shopper.nodes.filter(type__in=[Node.Type.PERSON, Node.Type.PET])
    return entity_of_person(Person(_usable(words)), list(nodes))


def _kind(words: str, topic: Topic) -> str:
    if words.strip() and not values.kind_in(words):
        raise UnusableText(_("That kind of product is not known. Try a general word, such as shoes."))
    return values.sized_as(values.kind_in(words)) if topic == Topic.SIZE else values.kind_in(words)


def _value(words: str, topic: Topic) -> str:
    words = _usable(words)
    if NOTHING.fullmatch(values.plain(words)):
        raise UnusableText(_("If it is no longer true, delete it instead."))
    if topic == Topic.SIZE and not values.size_in(words):
        raise UnusableText(_("Type a size, such as M or 42."))
    if topic == Topic.BUDGET and not values.number_in(words):
        raise UnusableText(_("Type an amount, such as 1,500."))
    return words


def _replace(fact: Fact, statements: list[Statement], *, author: str) -> list[Fact]:
    with despite_pause(fact.shopper):
        if not Fact.objects.current().filter(pk=fact.pk).exists():
            return _already_saved(fact, statements)
        saved = _state_now(fact, statements, author=author)
        if fact not in saved:
            Fact.objects.filter(pk=fact.pk).update(ended_at=saved[0].last_said_at, superseded_by=saved[0])
    return saved


def _already_saved(fact: Fact, statements: list[Statement]) -> list[Fact]:
    """Save was pressed twice, or the form is older than another change, which it must not overwrite."""
    saved = [counterpart(fact.shopper, each, fact.only_in) for each in statements]
    if not all(each and each.is_current for each in saved):
        raise UnusableText(_("That has changed in the meantime. Please try again."))
    return list(filter(None, saved))


def _state_now(fact: Fact, statements: list[Statement], *, author: str) -> list[Fact]:
    # A caller may have dated the old statement in the future, and a correction must still come after it.
    latest = fact.shopper.facts.latest("last_said_at").last_said_at
    said_at = max(timezone.now(), latest + timedelta(microseconds=1))
    reconcile(fact.shopper, statements, author=author, said_at=said_at, conversation=fact.only_in)
    stated = [counterpart(fact.shopper, each, fact.only_in) for each in statements]
    if None in stated:
        raise UnusableText(_("No more of these can be kept. Delete one first."))
    saved = list(dict.fromkeys(filter(None, stated)))
    for each in saved if author in (Fact.Author.SHOPPER, Fact.Author.STAFF) else ():
        verify_fact(each)
    return saved


def _usable(text: str) -> str:
    text = clean(text)
    if not 0 < len(text) <= MAX_FACT_LENGTH:
        raise UnusableText(_("Write between 1 and %(limit)d characters.") % {"limit": MAX_FACT_LENGTH})
    if values.ID_NUMBER.search(text):
        raise UnusableText(_("ID numbers are never kept."))
    return text
