from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from memory.facts.nodes import drop_unused_nodes
from memory.models import Conversation, Fact, Shopper, Turn
from memory.profiles import rebuild_profile
from memory.purchases import note_purchases
from memory.shoppers.replay import replay
from memory.visibility import confine, may_remember_text, release
from memory.visits import idle_before, visit_over_before


@transaction.atomic
def set_consent(
    shopper: Shopper,
    *,
    remember: bool | None = None,
    remember_sensitive: bool | None = None,
    source: str,
    conversation: Conversation | None = None,
) -> None:
    """Record an answer. A yes also covers what was said in `conversation`; a no deletes what the yes allowed."""
    if remember is None and remember_sensitive is None:
        return
    shopper.lock()
    remembered, remembered_sensitive = shopper.remember, shopper.remember_sensitive
    _record(shopper, remember, remember_sensitive, source)
    if remembered and not shopper.remember:
        withdraw(shopper, conversation)
    elif remembered_sensitive and not shopper.remember_sensitive:
        withdraw_sensitive(shopper, conversation)
    if conversation and not remembered:
        promote(shopper, conversation)
    if remember_sensitive:
        # Wherever the yes is given, it must reach an allergy that is still active.
        for visit in shopper.conversations.filter(last_received_at__gte=visit_over_before(), is_group=False):
            _promote_sensitive(shopper, visit)
    if not remembered:
        note_purchases(shopper)


@transaction.atomic
def set_paused(shopper: Shopper, paused: bool) -> None:
    """While paused, memory is kept but neither used nor added to. What is said meanwhile is never remembered."""
    shopper.lock()
    shopper.paused = paused
    shopper.save(update_fields=["paused"])
    note_purchases(shopper)


@contextmanager
def despite_pause(shopper: Shopper) -> Iterator[None]:
    """Lets what is already kept be corrected while memory is paused. Nobody outside the transaction sees the gap."""
    with transaction.atomic():
        shopper.lock()
        row = Shopper.objects.filter(pk=shopper.pk)
        was_paused = bool(row.filter(paused=True).update(paused=False))
        yield
        if was_paused:
            row.update(paused=True)
            shopper.paused = True


def _record(shopper: Shopper, remember: bool | None, remember_sensitive: bool | None, source: str) -> None:
    before = (shopper.consent_answered_at is not None, shopper.remember, shopper.remember_sensitive)
    shopper.last_seen_at = timezone.now()
    if remember is not None:
        shopper.remember, shopper.consent_answered_at = remember, timezone.now()
    if remember_sensitive is not None:
        shopper.remember_sensitive = remember_sensitive
    elif remember is False:
        shopper.remember_sensitive = False  # A later yes to memory is not a yes to health details.
    shopper.save(update_fields=["remember", "remember_sensitive", "consent_answered_at", "last_seen_at"])
    if before != (shopper.consent_answered_at is not None, shopper.remember, shopper.remember_sensitive):
        shopper.consents.create(remember=shopper.remember, remember_sensitive=shopper.remember_sensitive, source=source)


def promote(shopper: Shopper, conversation: Conversation) -> None:
    """Keep permanently as much of a conversation as the shopper has now agreed to."""
    if not shopper.is_remembered or conversation.is_group:
        return
    passing = Fact.objects.filter(shopper=shopper, only_in=conversation)
    replay(shopper, passing if shopper.remember_sensitive else passing.filter(sensitive=False))
    release(conversation, _since_withdrawal(shopper))


def _promote_sensitive(shopper: Shopper, conversation: Conversation) -> None:
    """The second yes does not reach back to what was said while paused, or before the first."""
    if shopper.is_remembered:
        replay(shopper, Fact.objects.filter(shopper=shopper, only_in=conversation, sensitive=True))
        release(conversation, Q(awaits_summary__isnull=False) | Q(reply_to__awaits_summary__isnull=False))


def _since_withdrawal(shopper: Shopper) -> Q:
    """A LINE chat is one conversation for life, and a new yes must not revive what was withdrawn from it."""
    answers = shopper.consents.order_by("at", "pk")
    withdrawals = [now.at for before, now in pairwise(answers) if before.remember and not now.remember]
    return Q(received_at__gt=withdrawals[-1]) if withdrawals else Q()


def withdraw(shopper: Shopper, conversation: Conversation | None = None) -> None:
    shopper.turns.filter(Q(is_remembered=True) | Q(awaits_summary__isnull=False)).update(
        is_remembered=False, awaits_summary=None
    )
    shopper.profiles.all().delete()
    shopper.noted_orders.all().delete()
    shopper.addresses.all().delete()
    _let_go(shopper, Q(), conversation)


def withdraw_sensitive(shopper: Shopper, conversation: Conversation | None = None) -> None:
    remembered = shopper.turns.filter(is_remembered=True, role=Turn.Role.USER).values_list("pk", "text")
    private = [pk for pk, text in remembered.iterator() if not may_remember_text(text, shopper)]
    shopper.turns.filter(Q(pk__in=private) | Q(reply_to__in=private)).update(is_remembered=False)
    if sensitive := list(shopper.facts.lasting().filter(sensitive=True).select_related("subject")):
        confine(shopper, sensitive)
        _let_go(shopper, Q(sensitive=True), conversation)
        rebuild_profile(shopper)


def _let_go(shopper: Shopper, which: Q, conversation: Conversation | None) -> None:
    """Delete lasting facts, but for those of a conversation still going: an allergy must hold to its end."""
    lasting = shopper.facts.lasting().filter(which, forgotten_at=None)
    going = Q(last_received_at__gt=idle_before()) | Q(pk=conversation.pk if conversation else None)
    for each in shopper.conversations.filter(going).order_by("-last_received_at"):
        lasting.filter(mentions__turn__conversation=each, awaits_review=False).update(only_in=each)
    lasting.delete()
    drop_unused_nodes(shopper)
