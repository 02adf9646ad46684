"""The one place that decides whether a statement is a repeat, a change or news, whoever proposes it."""

from collections.abc import Sequence
from datetime import datetime
from itertools import count

from django.db import transaction
from django.db.models import Q

from memory.facts.limits import MOST_FACTS, drop_excess, is_full_of_avoidances
from memory.facts.nodes import entity_of, find_node
from memory.facts.statement import Entity, Statement
from memory.facts.supersession import replaces
from memory.models import Conversation, Fact, Mention, Node, Shopper, Turn


class ConsentNeeded(Exception):
    """The shopper has not agreed to this being kept."""


def reconcile(
    shopper: Shopper,
    statements: Sequence[Statement],
    *,
    author: str,
    said_at: datetime,
    turn: Turn | None = None,
    conversation: Conversation | None = None,
) -> list[Fact]:
    """Returns the facts that became current. The outcome depends on when things were said, not on arrival."""
    if not statements:
        return []
    with transaction.atomic():
        shopper.lock()
        ledger = _Ledger(shopper, author, said_at, turn, conversation or (turn.conversation if turn else None))
        saved = [ledger.enter(statement) for statement in _within_limits(statements)]
        dropped = drop_excess(shopper, ledger.facts)
    return list(dict.fromkeys(fact for fact in saved if fact and not fact.ended_at and fact not in dropped))


def _within_limits(statements: Sequence[Statement]) -> list[Statement]:
    """More than this would be dropped as soon as it was stored."""
    is_ban = [each.kind == Fact.Kind.AVOIDANCE or each.stance in Fact.BANS for each in statements]
    others = count()
    return [each for each, ban in zip(statements, is_ban, strict=True) if ban or next(others) < MOST_FACTS]


def statement_of(fact: Fact) -> Statement:
    return Statement(
        kind=fact.kind,
        slot=fact.slot,
        value=fact.value,
        label=fact.label,
        quote=fact.quote,
        stance=fact.stance,
        scope=fact.scope,
        subject=entity_of(fact.subject),
        target=entity_of(fact.target),
        expires_at=fact.expires_at,
        sensitive=fact.sensitive,
    )


def _identity(fact: Fact) -> tuple[object, ...]:
    return fact.subject_id, fact.slot, fact.scope, fact.stance, fact.value, fact.expires_at


def _said_after(fact: Fact, other: Fact) -> bool:
    """Statements in one message stand together; messages with one timestamp go by arrival."""
    return (fact.last_said_at, fact.turn_id or 0) > (other.last_said_at, other.turn_id or 0)


class _Ledger:
    """One shopper's facts, held under the lock while the statements of one message are entered."""

    def __init__(
        self, shopper: Shopper, author: str, said_at: datetime, turn: Turn | None, conversation: Conversation | None
    ) -> None:
        self.shopper, self.author, self.said_at = shopper, author, said_at
        self.turn, self.conversation = turn, conversation
        stored = list(
            shopper.facts.filter(Q(forgotten_at=None) | Q(turn=turn.pk if turn else 0)).select_related("subject")
        )
        self.facts = [fact for fact in stored if not fact.forgotten_at]
        self.forgotten_slots = {fact.slot for fact in stored if fact.forgotten_at}
        self.nodes = list(shopper.nodes.all())

    def enter(self, statement: Statement) -> Fact | None:
        if statement.slot in self.forgotten_slots:
            return None
        proposed = self._build(statement)
        peers = [f for f in self.facts if f.only_in_id == proposed.only_in_id]
        fact = next((peer for peer in peers if _identity(peer) == _identity(proposed)), proposed)
        peers = [peer for peer in peers if not peer.awaits_review]
        was_current = fact is not proposed and not fact.ended_at and not fact.awaits_review
        if not was_current and fact.is_avoidance and is_full_of_avoidances(self.facts):
            return None

        fact.valid_from = min(fact.valid_from, self.said_at)
        if not was_current and self._needs_review(fact, peers):
            fact.awaits_review = fact is proposed or fact.awaits_review
            fact.save()
        elif fact is proposed or _said_after(proposed, fact) or fact.awaits_review:
            self._assert(fact, proposed, peers)
        else:
            fact.save(update_fields=["valid_from"])
        self._note_mention(fact, statement)
        return None if was_current or fact.awaits_review else fact

    def _assert(self, fact: Fact, proposed: Fact, peers: list[Fact]) -> None:
        if fact.ended_at or fact.awaits_review or self.turn is None:
            fact.label = proposed.label
        if fact.ended_at or fact.awaits_review:
            fact.valid_from, fact.author = self.said_at, self.author
        fact.last_said_at, fact.awaits_review = self.said_at, False
        if self.turn or not fact.quote:
            fact.turn, fact.quote = self.turn, proposed.quote
        later = [peer for peer in peers if _said_after(peer, fact) and replaces(peer, fact)]
        fact.superseded_by = min(later, key=lambda peer: peer.last_said_at, default=None)
        fact.ended_at = fact.superseded_by.last_said_at if fact.superseded_by else None
        if fact.stance == Fact.Stance.RETRACTS:
            fact.ended_at = self.said_at
        fact.save()
        if fact.slot == "name" and fact.subject and not fact.ended_at and fact.subject.name != fact.label:
            fact.subject.name = fact.label
            fact.subject.save(update_fields=["name"])
        for peer in peers:
            if not peer.ended_at and _said_after(fact, peer) and replaces(fact, peer):
                peer.ended_at, peer.superseded_by = self.said_at, fact
                peer.save(update_fields=["ended_at", "superseded_by"])

    def _note_mention(self, fact: Fact, statement: Statement) -> None:
        if fact not in self.facts:
            self.facts.append(fact)
        if self.turn and statement.quote:
            mention = Mention(fact=fact, turn=self.turn, quote=statement.quote)
            Mention.objects.bulk_create([mention], ignore_conflicts=True)
        if self.turn and fact.only_in_id:
            self.turn.keep_to_its_conversation()

    def _needs_review(self, fact: Fact, peers: list[Fact]) -> bool:
        """A model may not overrule a person, nor lift an allergy."""
        return self.author == Fact.Author.MODEL and any(
            not peer.ended_at and (peer.is_confirmed or peer.stance == Fact.Stance.ALLERGIC) and replaces(fact, peer)
            for peer in peers
        )

    def _build(self, statement: Statement) -> Fact:
        return Fact(
            pk=statement.fact_id,
            shopper=self.shopper,
            only_in=self._holder(statement),
            kind=statement.kind,
            subject=self._node(statement.subject),
            slot=statement.slot,
            scope=statement.scope,
            stance=statement.stance,
            value=statement.value,
            label=statement.label,
            target=self._node(statement.target),
            quote=statement.quote,
            turn=self.turn,
            author=self.author,
            sensitive=statement.sensitive,
            valid_from=self.said_at,
            last_said_at=self.said_at,
            expires_at=statement.expires_at,
        )

    def _holder(self, statement: Statement) -> Conversation | None:
        """The conversation that a statement is confined to, when it may not be kept permanently."""
        if not self.shopper.is_remembered or (self.conversation and self.conversation.is_group):
            reason = "The shopper has not agreed to be remembered, or has paused memory."
        elif statement.sensitive and not self.shopper.remember_sensitive:
            reason = "The shopper has not agreed to health or religious details being kept."
        else:
            return None
        if self.conversation is None:
            raise ConsentNeeded(reason)
        return self.conversation

    def _node(self, entity: Entity | None) -> Node | None:
        if entity is None:
            return None
        node = find_node([node for node in self.nodes if node.type == entity.type], entity)
        if node is None:
            node = self.shopper.nodes.create(type=entity.type, relation=entity.relation, name=entity.name)
            self.nodes.append(node)
        elif (entity.name and not node.name) or (entity.relation and not node.relation):
            node.name, node.relation = node.name or entity.name, node.relation or entity.relation
            node.save()
        return node
