"""Takes forgotten facts out of the text that said, acknowledged or repeated them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

from django.db import transaction

from language.embeddings import uncache
from language.words import content_words
from memory.facts.matching import FactMatcher, is_distinctive
from memory.models import Conversation, Fact, Mention, Shopper, Trace, Turn
from memory.recall import drop_history, index_turns
from memory.redaction import Span, redact, spans_of


class Scrubber:
    """The closer a text is to the statement, the less it takes to count as repeating it."""

    def __init__(
        self,
        shopper: Shopper,
        facts: Sequence[Fact],
        mentions: Sequence[Mention],
        names: Sequence[str],
        request: Turn | None,
    ) -> None:
        self.shopper, self.facts, self.request = shopper, facts, request
        self.quotes: dict[int, list[str]] = defaultdict(list)
        for mention in mentions:
            self.quotes[mention.turn_id].append(mention.quote)
        self.kept: dict[int, list[Mention]] = defaultdict(list)
        for mention in Mention.objects.filter(fact__shopper=shopper).exclude(fact__in=facts):
            self.kept[mention.turn_id].append(mention)
        # A fact from an order or from staff may have been used in any reply.
        said = {mention.fact_id for mention in mentions}
        self.first_said = min(self.quotes) if all(fact.pk in said for fact in facts) else 0

        words = [word for fact in facts for word in content_words(fact.label)]
        self.anywhere = FactMatcher.of(filter(is_distinctive, facts), also=names)
        self.in_replies = FactMatcher.of(facts, also=names)
        self.nearby = FactMatcher.of(facts, also=[*names, *words, *(mention.quote for mention in mentions)])

    def scrub(self) -> None:
        self._scrub_turns()
        self._scrub_kept_facts()
        self._scrub_traces()
        self._scrub_states()

    def _scrub_turns(self) -> None:
        texts = {}
        for turn in self.shopper.turns.iterator(chunk_size=1000):
            if spans := self._spans_in(turn):
                self._shorten_kept_quotes(turn, spans)
                texts[turn] = redact(turn.text, spans)
        rewrite(texts)
        if self.request in texts:
            self.request.text = texts[self.request]

    def _spans_in(self, turn: Turn) -> list[Span]:
        if turn.role != Turn.Role.USER:
            return self._matcher_for_reply(turn).spans_in(turn.text)
        is_near = turn.pk in self.quotes or turn == self.request
        matcher = (self.nearby if is_near else self.anywhere).spans_in(turn.text)
        # "My brother wears M" stays when the shopper's own M goes.
        kept = [span for mention in self.kept[turn.pk] for span in spans_of(mention.quote, turn.text)]
        spared = [echo for echo in matcher if any(start <= echo[0] and echo[1] <= end for start, end in kept)]
        private = self.anywhere.spans_in(turn.text) if spared else []
        quoted = [span for quote in self.quotes.get(turn.pk, ()) for span in spans_of(quote, turn.text)]
        return [*quoted, *private, *(echo for echo in matcher if echo not in spared)]

    def _matcher_for_reply(self, turn: Turn) -> FactMatcher:
        if turn.reply_to_id in self.quotes:
            return self.nearby
        return self.in_replies if turn.pk > self.first_said else self.anywhere

    def _shorten_kept_quotes(self, turn: Turn, spans: list[Span]) -> None:
        """Another fact's quote may overlap what goes, and must still be found in the turn afterwards."""
        for mention in self.kept[turn.pk]:
            for place in spans_of(mention.quote, turn.text)[:1]:
                if (quote := redact(turn.text, spans, within=place)) != mention.quote:
                    Fact.objects.filter(pk=mention.fact_id, turn=turn).update(quote=quote)
                    Mention.objects.filter(pk=mention.pk).update(quote=quote)

    def _scrub_kept_facts(self) -> None:
        """Quotes with no turn to be cut from: typed into a form, or older than the turns that are kept."""
        shared = {fact.quote for fact in self.facts}
        for fact in self.shopper.facts.filter(turn=None).exclude(quote=""):
            if spans := (self.in_replies if fact.quote in shared else self.anywhere).spans_in(fact.quote):
                fact.quote = redact(fact.quote, spans)
                fact.save(update_fields=["quote"])

    def _scrub_traces(self) -> None:
        def harmless(items: list[Any]) -> list[Any]:
            return [item for item in items if not _holds(item, self.in_replies)]

        changed = []
        for trace in Trace.objects.filter(reply__shopper=self.shopper, pk__gt=self.first_said).iterator():
            before = (trace.offers, trace.choices, trace.unmet_wishes)
            trace.offers = [offer | {"reasons": harmless(offer["reasons"])} for offer in trace.offers]
            trace.choices, trace.unmet_wishes = harmless(trace.choices), harmless(trace.unmet_wishes)
            if before != (trace.offers, trace.choices, trace.unmet_wishes):
                changed.append(trace)
        Trace.objects.bulk_update(changed, ["offers", "choices", "unmet_wishes"], batch_size=500)

    def _scrub_states(self) -> None:
        for conversation in self.shopper.conversations.exclude(state={}):
            if (state := self._scrubbed_state(conversation)) != conversation.state:
                Conversation.objects.filter(pk=conversation.pk).update(state=state)
        if self.request:
            self.request.conversation.state = self._scrubbed_state(self.request.conversation)

    def _scrubbed_state(self, conversation: Conversation) -> dict[str, object]:
        return {key: value for key, value in conversation.state.items() if not _holds(value, self.in_replies)}


def rewrite(texts: dict[Turn, str]) -> None:
    """Give turns new text, in the search index and the embedding cache too."""
    if not texts:
        return
    transaction.on_commit(partial(uncache, [turn.text for turn in texts]))
    transaction.on_commit(partial(drop_history, next(iter(texts)).shopper_id))
    for turn, text in texts.items():
        turn.text = text
    Turn.objects.bulk_update(texts, ["text"], batch_size=500)
    index_turns(list(texts))


def _holds(value: object, matcher: FactMatcher) -> bool:
    """Whether any text in a piece of JSON repeats a fact."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return any(_holds(item, matcher) for item in value)
    return value is not None and not isinstance(value, bool) and matcher.found_in(str(value))
