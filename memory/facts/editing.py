"""What a person does to a fact by hand."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from language.text import clean
from memory.facts.reading import current_facts
from memory.facts.reconcile import reconcile, statement_of
from memory.facts.rules import as_note, extract, restate
from memory.facts.rules.extraction import ID_NUMBER
from memory.facts.rules.typed import NotAFact
from memory.facts.statement import Statement
from memory.forgetting import drop_unused_nodes, take_back
from memory.models import Fact, Shopper
from memory.shoppers.consent import despite_pause
from memory.shoppers.replay import counterpart

MAX_FACT_LENGTH = 1000


class UnusableText(ValueError):
    """Its message can be shown to whoever typed the text."""


def add_fact(shopper: Shopper, text: str, *, author: str) -> list[Fact]:
    """The facts that `text` made current; what fits no slot is kept as a note. May raise `ConsentNeeded`."""
    text, now = _usable(text), timezone.now()
    statements = extract(text, said_at=now, known=current_facts(shopper)) or [as_note(text)]
    return reconcile(shopper, statements, author=author, said_at=now)


def edit_fact(fact: Fact, text: str, *, author: str) -> Fact:
    """Give a fact a new value. The old one stays in its history."""
    try:
        statement = restate(fact, _usable(text))
    except NotAFact as error:
        raise UnusableText(*error.args) from error
    with despite_pause(fact.shopper):
        edited = _state_now(fact, statement, author=author)
        Fact.objects.filter(pk=fact.pk, ended_at=None).exclude(pk=edited.pk).update(
            ended_at=edited.last_said_at, superseded_by=edited
        )
    return edited


def verify_fact(fact: Fact) -> None:
    fact.verified_at = timezone.now()
    Fact.objects.filter(pk=fact.pk).update(verified_at=fact.verified_at)


def accept_proposal(fact: Fact) -> None:
    with despite_pause(fact.shopper):
        _state_now(fact, statement_of(fact), author=Fact.Author.STAFF)
    fact.refresh_from_db()


@transaction.atomic
def reject_proposal(fact: Fact) -> None:
    fact.shopper.lock()
    Fact.objects.filter(pk=fact.pk, awaits_review=True).delete()
    drop_unused_nodes(fact.shopper)


def undo_fact(fact: Fact) -> None:
    """Forget a fact that was just saved, and bring back what it superseded."""
    take_back([fact])


def _state_now(fact: Fact, statement: Statement, *, author: str) -> Fact:
    # A caller may have dated the old statement in the future, and a correction must still come after it.
    latest = fact.shopper.facts.filter(slot=fact.slot).latest("last_said_at").last_said_at
    said_at = max(timezone.now(), latest + timedelta(microseconds=1))
    reconcile(fact.shopper, [statement], author=author, said_at=said_at, conversation=fact.only_in)
    stated = counterpart(fact.shopper, statement, subject=fact.subject, conversation=fact.only_in)
    assert stated is not None
    if author in (Fact.Author.SHOPPER, Fact.Author.STAFF):
        verify_fact(stated)
    return stated


def _usable(text: str) -> str:
    text = clean(text)
    if not 0 < len(text) <= MAX_FACT_LENGTH:
        raise UnusableText(_("Write between 1 and %(limit)d characters.") % {"limit": MAX_FACT_LENGTH})
    if ID_NUMBER.search(text):
        raise UnusableText(_("ID numbers are never kept."))
    return text
