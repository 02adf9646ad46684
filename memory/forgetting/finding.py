"""What the words of a request to forget refer to, and whether that is sure enough to erase without asking."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from language.embeddings import EmbeddingUnavailable, embed
from language.reader.meaning import Topic
from language.words import terms
from memory.facts.search import BY_TASTE, Query, best_matches
from memory.facts.values import SEPARATOR
from memory.models import Fact, Mention, Turn
from memory.recall import recall
from memory.redaction import Span

# How close an earlier message must be, in its share of the words and in meaning.
ENOUGH_WORDS, ENOUGH_MEANING, ENOUGH_TO_OFFER_A_FACT = 0.34, 0.2, 0.25
SLIGHT_MATCH = 0.1
MOST_TURNS, MOST_COMPARED, LONGEST_GAP = 8, 20, 12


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


def whole_targets(targets: Sequence[str], text: str) -> list[str]:
    """Joins the parts of one phrase, since the "name" of "the name of my condo" must not be erased by itself."""
    spans: list[Span] = []
    for words in targets:
        if (start := text.find(words, spans[-1][1] if spans else 0)) < 0:
            return list(targets)
        gap = text[spans[-1][1] : start] if spans else ""
        is_same_phrase = bool(spans) and len(gap) <= LONGEST_GAP and not SEPARATOR.search(gap)
        spans.append((spans.pop()[0] if is_same_phrase else start, start + len(words)))
    return [text[start:end] for start, end in spans]


def find_target(words: str, request: Turn, facts: Sequence[Fact]) -> Found:
    query = Query(words)
    if query.is_vague:
        return Found()
    people = query.people({fact.subject for fact in facts if fact.subject})
    theirs = [fact for fact in facts if fact.subject and fact.subject in people]
    if theirs and not query.asks_for_a_detail(people):
        return Found(theirs, is_whole_person=True)
    if query.says_more_than(people) and not SEPARATOR.search(words):
        query.topics.discard(Topic.NAME)  # It is the name of something else.
    if people:
        facts = theirs or [fact for fact in facts if query.names_value(fact)]
    named = best_matches(query, facts, at_least=SLIGHT_MATCH)
    if named and _are_named_plainly(named, query):
        return Found(named)
    messages = _messages_about(words, request, facts)
    is_slight = all(query.relevance(fact) < BY_TASTE for fact in named)
    return messages if not named or (is_slight and messages.turns and messages.is_sure) else Found(named, is_sure=False)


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
    fact_closeness, told = _nearest_in_meaning(words, facts)
    for each in found:
        if each.turn.pk not in stating and each.cosine >= max(ENOUGH_MEANING, fact_closeness):
            return Found(turns=[each.turn], is_sure=False)
    return Found(told, is_sure=False) if fact_closeness >= ENOUGH_TO_OFFER_A_FACT else Found()


def _nearest_in_meaning(words: str, facts: Sequence[Fact]) -> tuple[float, list[Fact]]:
    """The facts of the message that is most like the words. It is embedded afresh, as it may be only seconds old."""
    turns = list(Turn.objects.filter(pk__in=[fact.turn_id for fact in facts]).order_by("-pk")[:MOST_COMPARED])
    with suppress(EmbeddingUnavailable):
        if turns:
            vectors = embed([words, *(turn.text for turn in turns)], urgent=True)
            cosines = vectors[1:] @ vectors[0]
            return float(cosines.max()), _stated_in([turns[int(cosines.argmax())]], facts)
    return 0, []


def _stated_in(turns: list[Turn], facts: Sequence[Fact]) -> list[Fact]:
    ids = set(Mention.objects.filter(turn__in=turns).values_list("fact", flat=True))
    return [fact for fact in facts if fact.pk in ids]
