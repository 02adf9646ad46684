"""What the words of a request to forget refer to, and whether that is sure enough to erase without asking."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from language.reader.meaning import Topic
from language.words import terms
from memory.facts.people import related_in
from memory.facts.search import BY_TASTE, Query, best_matches
from memory.facts.values import SEPARATOR
from memory.forgetting.likeness import Match, closest, is_free_text, with_other_pieces
from memory.models import Fact, Mention, Turn
from memory.recall import recall
from memory.redaction import GAP, Span

# How close an earlier message must be, in its share of the words and in meaning.
ENOUGH_WORDS, ENOUGH_TO_ASK, ENOUGH_TO_ERASE = 0.34, 0.25, 0.35
# How much closer in meaning it must be than any other, to be the only one meant.
CLEAR_LEAD = 0.15
SLIGHT_MATCH = 0.1
MOST_TURNS, LONGEST_GAP = 8, 12


@dataclass
class Found:
    facts: list[Fact] = field(default_factory=list)
    # Messages that stated no fact.
    turns: list[Turn] = field(default_factory=list)
    is_sure: bool = True
    # All that is known of one person, and not some detail.
    is_whole_person: bool = False
    # The request shares no words with it.
    is_by_meaning: bool = False

    def __bool__(self) -> bool:
        return bool(self.facts or self.turns)


def forgettable_facts(request: Turn) -> list[Fact]:
    """With their history. In a group, only what was said there."""
    conversation = request.conversation
    stated = Fact.objects.stated().filter(shopper=request.shopper).select_related("subject", "turn").order_by("pk")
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


def find_targets(targets: Sequence[str], request: Turn, facts: Sequence[Fact]) -> list[Found]:
    """By name where the words allow it, and else by meaning, since a fact may be stored under the wrong topic."""
    whole = [request.text] if len(targets) == 1 else []
    found = [_find_target(words, request, facts, also=whole) for words in targets]
    for each in found:
        each.facts = with_other_pieces(each.facts, facts)
    return found


def find_in_request(request: Turn, facts: Sequence[Fact]) -> Found:
    """For when the reader missed the target. The other words of a request may name things too, so it is a guess."""
    query = Query(request.text)
    if people := query.people({fact.subject for fact in facts if fact.subject}):
        facts = [fact for fact in facts if fact.subject and fact.subject in people]
    named = [fact for fact in facts if query.names_value(fact)] or [fact for fact in facts if query.names_topic(fact)]
    if named:
        return Found(with_other_pieces(named, facts), is_sure=False)
    alike = [each.facts for each in closest([request.text], facts) if each.cosine >= ENOUGH_TO_ERASE]
    return Found(alike[0] if alike else [], is_sure=False, is_by_meaning=True)


def _find_target(words: str, request: Turn, facts: Sequence[Fact], *, also: list[str]) -> Found:
    query = Query(words)
    if query.is_vague:
        return Found()
    people = query.people({fact.subject for fact in facts if fact.subject})
    theirs = [fact for fact in facts if fact.subject and fact.subject in people]
    if theirs and not query.asks_for_a_detail(people):
        return Found(theirs, is_whole_person=True)
    if query.says_more_than(people) and not SEPARATOR.search(words):
        # It is the name of something else.
        query.topics.discard(Topic.NAME)
        facts = [fact for fact in facts if fact.slot != "name" or query.names_value(fact)]
    if people:
        # What was told of someone may have been stored as the shopper's own.
        who = related_in(words)
        strays = [fact for fact in facts if who and not fact.subject and related_in(fact.quote) == who]
        facts = [fact for fact in facts if fact in (*theirs, *strays) or (not theirs and query.names_value(fact))]
    return _find_detail(query, request, facts, also)


def _find_detail(query: Query, request: Turn, facts: Sequence[Fact], also: list[str]) -> Found:
    named = best_matches(query, facts, at_least=SLIGHT_MATCH)
    is_plain = bool(named) and _are_named_plainly(named, query)
    if is_plain and (not query.subject_terms or any(map(query.names_value, named))):
        return Found(named)
    by_words, turns = _messages_about(query.words, request)
    matches = closest([query.words, *also], facts, turns)
    clear = _clear_match(matches)
    # "My phone number" is not the phone, when a message about a number is much more like it.
    if clear and not (is_plain and set(named) & set(clear.facts)):
        return Found(clear.facts, list({*clear.turns, *by_words}), is_by_meaning=True)
    if is_plain:
        return Found(named)
    # "I work at Quillon" is about a job, whatever it was stored as.
    if misfiled := [fact for fact in facts if is_free_text(fact) and query.topics & Query(fact.quote).topics]:
        return Found(misfiled, by_words, is_sure=len(misfiled) == 1, is_by_meaning=True)
    if by_words and all(query.relevance(fact) < BY_TASTE for fact in named):
        return Found(turns=by_words)
    if named or not matches:
        return Found(named, is_sure=False)
    best = matches[0]
    enough = ENOUGH_TO_ASK if all(map(is_free_text, best.facts)) else ENOUGH_TO_ERASE
    return Found(best.facts, best.turns, is_sure=False) if best.cosine >= enough else Found()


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


def _messages_about(words: str, request: Turn) -> tuple[list[Turn], list[Turn]]:
    """Of the messages that stated no fact: those that hold the words, and all that may be about them."""
    conversation = request.conversation
    found = recall(
        request.shopper, words, limit=MOST_TURNS, conversation=conversation, role=Turn.Role.USER, asked_in=request
    )
    # The newest are not in the index by meaning yet.
    said = (request.shopper if conversation.uses_memory else conversation).turns.filter(role=Turn.Role.USER)
    newest = said.filter(pk__lt=request.pk).exclude(text__contains=GAP).order_by("-pk")[:MOST_TURNS]
    turns = {*newest, *(each.turn for each in found)}
    stating = set(Mention.objects.filter(turn__in=turns).values_list("turn", flat=True))
    by_words = [each.turn for each in found if each.coverage >= ENOUGH_WORDS and each.turn.pk not in stating]
    return by_words, [turn for turn in turns if turn.pk not in stating]


def _clear_match(matches: list[Match]) -> Match | None:
    """Only for free text. Sizes, colours and allergies are all alike in meaning, and have names to be found by."""
    if not matches or matches[0].cosine < ENOUGH_TO_ERASE or not all(map(is_free_text, matches[0].facts)):
        return None
    best, *others = matches
    return best if all(best.cosine - other.cosine >= CLEAR_LEAD for other in others) else None


def _stated_in(turns: list[Turn], facts: Sequence[Fact]) -> list[Fact]:
    ids = set(Mention.objects.filter(turn__in=turns).values_list("fact", flat=True))
    return [fact for fact in facts if fact.pk in ids]
