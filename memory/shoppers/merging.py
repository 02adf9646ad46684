from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel, Model, QuerySet

from memory.facts.nodes import entity_of, find_node
from memory.models import Fact, Shopper, Turn
from memory.purchases import note_purchases
from memory.recall import index_turns
from memory.shoppers.consent import despite_pause, promote, withdraw, withdraw_sensitive
from memory.shoppers.replay import replay


@transaction.atomic
def merge(*, source: Shopper, into: Shopper) -> None:
    """Make everything of `source` part of `into`, and delete `source`. The caller has proof they are one person."""
    if source.pk == into.pk:
        return
    for shopper in sorted((source, into), key=lambda shopper: shopper.pk):
        shopper.lock()
    if source.external_id and into.external_id:
        raise ValueError("Two of the shop's accounts cannot be merged.")
    # The account's yes covers a visit in which nobody asked, but not one in which the answer was no.
    unasked = list(source.conversations.all()) if source.consent_answered_at is None and not source.paused else []
    fact_ids = list(source.facts.lasting().values_list("pk", flat=True))
    turn_ids = list(source.turns.values_list("pk", flat=True))
    withdrew_sensitive = not into.remember_sensitive and into.consents.filter(remember_sensitive=True).exists()

    _make_room(source, into)
    _move_rows(source, into)
    Shopper.objects.filter(pk=source.pk).delete()
    _adopt_details(source, into, withdrew_sensitive=withdrew_sensitive)

    if not into.remember:
        withdraw(into)
    elif not into.remember_sensitive and source.remember_sensitive:
        withdraw_sensitive(into)
    with despite_pause(into):
        replay(into, Fact.objects.filter(pk__in=fact_ids).lasting())
    for conversation in unasked:
        promote(into, conversation)
    index_turns(list(Turn.objects.filter(pk__in=turn_ids)))
    note_purchases(into)


def _make_room(source: Shopper, into: Shopper) -> None:
    source.profiles.all().delete()
    source.turns.filter(awaits_summary=False).update(awaits_summary=True)
    for conversation in source.conversations.filter(label__in=into.conversations.values("label")):
        conversation.label = f"{conversation.label[:230]}~{conversation.pk}"
        conversation.save(update_fields=["label"])
    _join_nodes(source, into)


def _join_nodes(source: Shopper, into: Shopper) -> None:
    """The brother on one side is the brother on the other."""
    known = list(into.nodes.all())
    for node in source.nodes.all():
        entity = entity_of(node)
        if entity and (same := find_node([each for each in known if each.type == node.type], entity)):
            same.name, same.relation = same.name or node.name, same.relation or node.relation
            same.save()
            node.facts.update(subject=same)
            node.incoming.update(target=same)
            node.delete()


def _move_rows(source: Shopper, into: Shopper) -> None:
    """Found by their foreign keys, so that a table added in any app moves too."""
    for relation in Shopper._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):  # One-to-one relations are of this class too.
            column = relation.field.name
            rows = relation.field.model._base_manager.filter(**{column: source})
            if not _moved(rows, column, into):
                # Where only one row is allowed, the account's stays and the other goes with `source`.
                for pk in list(rows.values_list("pk", flat=True)):
                    _moved(rows.filter(pk=pk), column, into)


def _moved(rows: QuerySet[Model], column: str, into: Shopper) -> bool:
    try:
        with transaction.atomic():
            rows.update(**{column: into})
    except IntegrityError:
        return False
    return True


def _adopt_details(source: Shopper, into: Shopper, *, withdrew_sensitive: bool) -> None:
    """The account's own answers stand. Where it has given none, it takes the visit's."""
    if into.consent_answered_at is None:
        into.remember, into.remember_sensitive = source.remember, source.remember_sensitive
        into.consent_answered_at, into.paused = source.consent_answered_at, source.paused
    elif into.remember and source.remember_sensitive and not withdrew_sensitive:
        into.remember_sensitive = True
    into.external_id = into.external_id or source.external_id
    into.language = into.language or source.language
    into.created_at = min(into.created_at, source.created_at)
    into.last_seen_at = max(into.last_seen_at, source.last_seen_at)
    into.save()
