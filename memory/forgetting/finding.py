"""What the words of a request to forget refer to, and whether that is sure enough to erase without asking."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from language.words import terms
from memory.facts.search import BY_TASTE, Query, best_matches
from memory.models import Fact, Mention, Turn
from memory.recall import recall

# How close an earlier message must be, in its share of the words and in meaning.
ENOUGH_WORDS, ENOUGH_MEANING, ENOUGH_TO_OFFER_A_FACT = 0.34, 0.2, 0.3
MOST_TURNS = 8


@dataclass
class Found:
    facts: list[Fact] = field(default_factory=list)
    # Messages that stated no fact.
    turns: list[Turn] = field(default_factory=list)
    is_sure: bool = True
    # All that is known of one person, and not some detail.
    is_whole_person: bool = False


def forgettable_facts(request: Turn) -> list[Fact]:
    """With their history. In a group, only what was said there."""
    conversation = request.conversation
    stated = Fact.objects.stated().filter(shopper=request.shopper).select_related("subject").order_by("pk")
    return [fact for fact in stated if not conversation.is_group or fact.only_in_id == conversation.pk]


def find_target(words: str, request: Turn, facts: Sequence[Fact]) -> Found:
    query = Query(words)
    if query.is_vague:
        return Found()
    if people := query.people({fact.subject for fact in facts if fact.subject}):
        theirs = [fact for fact in facts if fact.subject and fact.subject in people]
        if not query.asks_for_a_detail(people):
            return Found(theirs, is_whole_person=True) if theirs else _messages_about(words, request, facts)
        facts = theirs
    if named := best_matches(query, facts, at_least=BY_TASTE):
        return Found(named, is_sure=_are_named_plainly(named, query))
    return _messages_about(words, request, facts)


def last_message(request: Turn, facts: Sequence[Fact]) -> Found:
    """With what it told. Only the very last one in this conversation: anything older may be an allergy."""
    earlier = request.conversation.turns.filter(role=Turn.Role.USER, pk__lt=request.pk)
    if (last := earlier.order_by("pk").last()) is None or not terms(last.text):
        return Found()
    if told := _stated_in([last], facts):
        return Found(told, is_sure=not any(fact.is_avoidance for fact in told))
    return Found(turns=[last])


def _are_named_plainly(facts: list[Fact], query: Query) -> bool:
    """Words such as "the ones with peanuts" may mean products, while "my peanut allergy" cannot."""
    if not all(query.names_topic(fact) or query.names_value(fact) or query.is_in_quote(fact) for fact in facts):
        return False
    bans = [fact for fact in facts if fact.stance in Fact.BANS and fact.is_current]
    if not all(map(query.names_topic, bans)):
        return False
    # Of "my latex allergy" when only others are known, none is meant.
    return not query.subject_terms or all(map(query.names_value, bans))


def _messages_about(words: str, request: Turn, facts: Sequence[Fact]) -> Found:
    conversation = request.conversation
    found = recall(
        request.shopper, words, limit=MOST_TURNS, conversation=conversation, role=Turn.Role.USER, asked_in=request
    )
    found.sort(key=lambda each: -each.cosine)
    stating = set(Mention.objects.filter(turn__in=[each.turn for each in found]).values_list("turn", flat=True))
    if close := [each.turn for each in found if each.coverage >= ENOUGH_WORDS and each.turn.pk not in stating]:
        return Found(turns=close)
    for each in found:
        if each.turn.pk not in stating and each.cosine >= ENOUGH_MEANING:
            return Found(turns=[each.turn], is_sure=False)
        is_close = each.cosine >= ENOUGH_TO_OFFER_A_FACT or each.coverage >= ENOUGH_WORDS
        if is_close and (told := _stated_in([each.turn], facts)):
            return Found(told, is_sure=False)
    return Found()


def _stated_in(turns: list[Turn], facts: Sequence[Fact]) -> list[Fact]:
    ids = set(Mention.objects.filter(turn__in=turns).values_list("fact", flat=True))
    return [fact for fact in facts if fact.pk in ids]
