"""Puts stored facts through the reconciler again, when consent or a merge has changed what they stand beside."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from memory.facts.nodes import find_node
from memory.facts.reconcile import ConsentNeeded, reconcile, statement_of
from memory.facts.statement import Statement
from memory.models import Conversation, Fact, Mention, Shopper, Trace
from memory.models.facts import FactQuerySet


def replay(shopper: Shopper, facts: FactQuerySet) -> None:
    """Each keeps its id, dates, author, mentions and verification. Call it under the shopper's lock."""
    stated = facts.stated().select_related("subject", "target", "only_in", "turn__conversation")
    old = list(stated.prefetch_related("mentions").order_by("last_said_at", "pk"))
    if not old:
        return
    # A marker bars a whole slot of its turn, and would lose a fact that was kept from the same message.
    markers = list(shopper.facts.exclude(forgotten_at=None))
    shopper.facts.filter(pk__in=[fact.pk for fact in old + markers]).delete()
    new_ids = {fact.pk: new.pk for fact in old if (new := _enter_again(shopper, fact))}
    Fact.objects.bulk_create(markers)
    _keep_ended(old, new_ids)
    _point_traces_at(shopper, new_ids)


def _enter_again(shopper: Shopper, old: Fact) -> Fact | None:
    conversation = old.only_in or (old.turn.conversation if old.turn else None)
    statement = replace(statement_of(old), fact_id=old.pk)
    with suppress(ConsentNeeded):
        reconcile(
            shopper, [statement], author=old.author, said_at=old.last_said_at, turn=old.turn, conversation=conversation
        )
    new = counterpart(shopper, statement, conversation)
    if new is None:
        return None
    new.valid_from = min(new.valid_from, old.valid_from)
    new.verified_at = new.verified_at or old.verified_at
    new.save(update_fields=["valid_from", "verified_at"])
    mentions = [Mention(fact=new, turn_id=mention.turn_id, quote=mention.quote) for mention in old.mentions.all()]
    Mention.objects.bulk_create(mentions, ignore_conflicts=True)
    return new


def _keep_ended(old: list[Fact], new_ids: dict[int, int]) -> None:
    """A person's edit ends a fact that no rule of supersession would."""
    for fact in old:
        if fact.ended_at and fact.pk in new_ids:
            revived = Fact.objects.filter(pk=new_ids[fact.pk], ended_at=None, last_said_at__lte=fact.ended_at)
            revived.update(ended_at=fact.ended_at, superseded_by=new_ids.get(fact.superseded_by_id or 0))


def counterpart(shopper: Shopper, statement: Statement, conversation: Conversation | None) -> Fact | None:
    """The fact that a reconciled statement became, whether it was news or a repeat."""
    entity = statement.subject
    subject = find_node(shopper.nodes.filter(type=entity.type), entity) if entity else None
    if entity and not subject:
        return None
    same = shopper.facts.select_related("subject").filter(
        subject=subject,
        slot=statement.slot,
        scope=statement.scope,
        stance=statement.stance,
        value=statement.value,
        expires_at=statement.expires_at,
        forgotten_at=None,
    )
    return same.filter(only_in=conversation).first() or same.filter(only_in=None).first()


def _point_traces_at(shopper: Shopper, new_ids: dict[int, int]) -> None:
    def renumbered(ids: Iterable[int]) -> list[int]:
        return [new_ids.get(pk, pk) for pk in ids]

    own = Trace.objects.filter(reply__shopper=shopper)
    traces = list(own.filter(fact_ids__overlap=list(new_ids)) | own.filter(remembered_ids__overlap=list(new_ids)))
    for trace in traces:
        trace.fact_ids, trace.remembered_ids = renumbered(trace.fact_ids), renumbered(trace.remembered_ids)
    Trace.objects.bulk_update(traces, ["fact_ids", "remembered_ids"])
