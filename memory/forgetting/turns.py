from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q, QuerySet

from memory.forgetting.facts import forget_facts, take_back
from memory.forgetting.scrubbing import rewrite
from memory.models import Conversation, Fact, Mention, Picture, Shopper, Trace, Turn, UnreadTurn
from memory.profiles import rebuild_profile
from memory.redaction import GAP


@transaction.atomic
def forget_turns(turns: Iterable[Turn]) -> None:
    """Forget all that one shopper's turns said, with their replies and the facts they stated."""
    if turns := list(turns):
        shopper = turns[0].shopper
        shopper.lock()
        forget_facts(Fact.objects.filter(mentions__turn__in=turns).distinct())
        _blank(shopper.turns.filter(Q(pk__in=[turn.pk for turn in turns]) | Q(reply_to__in=turns)))
        rebuild_profile(shopper)
        for turn in turns:
            turn.text, turn.is_remembered = GAP, False


@transaction.atomic
def unsay(turn: Turn) -> None:
    """Unlike forgetting, this leaves a fact that was also stated elsewhere, and restores what the turn superseded."""
    shopper = turn.shopper
    shopper.lock()
    elsewhere = Mention.objects.filter(fact__shopper=shopper).exclude(turn=turn)
    take_back(Fact.objects.filter(mentions__turn=turn).exclude(pk__in=elsewhere.values("fact")))
    for fact in turn.facts.filter(forgotten_at=None):
        if mention := elsewhere.filter(fact=fact).order_by("turn__at").last():
            fact.turn_id, fact.quote = mention.turn_id, mention.quote
            fact.save(update_fields=["turn", "quote"])
    _blank(shopper.turns.filter(Q(pk=turn.pk) | Q(reply_to=turn)))
    rebuild_profile(shopper)


@transaction.atomic
def forget_everything(shopper: Shopper) -> None:
    """Empty the memory. Unlike erasure, consent, identities, cart and orders stay."""
    shopper.lock()
    shopper.facts.all().delete()
    shopper.nodes.all().delete()
    shopper.profiles.all().delete()
    shopper.addresses.all().delete()
    _blank(shopper.turns.all())
    shopper.turns.update(awaits_summary=None, name="")


def _blank(turns: QuerySet[Turn]) -> None:
    turns.update(is_remembered=False)
    rewrite(dict.fromkeys(turns.exclude(text=GAP), GAP))
    Mention.objects.filter(turn__in=turns).delete()
    Picture.objects.filter(turn__in=turns).delete()
    UnreadTurn.objects.filter(turn__in=turns).delete()
    Trace.objects.filter(reply__in=turns).update(offers=[], choices=[], unmet_wishes=[], unanswered=False)
    Conversation.objects.filter(pk__in=turns.values("conversation")).update(state={})
