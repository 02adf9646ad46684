"""A model writes the reply. Each provider is tried in turn, and the composer's answer stands if none succeeds."""

import logging
import time
from collections.abc import Generator, Iterator
from contextlib import closing

from django.utils import translation

from catalog.models import Shop
from infrastructure.waiting import release_database
from language.reader import Act
from memory.models import Fact, Trace
from providers import timeouts
from providers.budget import BudgetSpent
from providers.calls import Attempt
from providers.exchange import ProviderFailed, Request
from providers.models import Failure, Provider, Purpose
from shop_assistant.chat import recording
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.handoff.states import is_handed_off, is_held
from shop_assistant.chat.writing import choosing, prompt, rewording, tools
from shop_assistant.chat.writing.guard import Grounds, Guard, Ungrounded, check
from shop_assistant.chat.writing.shop_data import Briefing

logger = logging.getLogger(__name__)

SEARCH_ROUNDS = 2
SECONDS_BETWEEN_STAFF_CHECKS = 1


class StaffTookOver(Exception):
    pass


class Writer:
    """Read `write()` to the end. `text`, `choice` and `trace()` are then what to record."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.text = draft.response.text
        self.choice: choosing.Choice | None = None
        # What the shopper has been sent of it.
        self.shown = ""
        self._author: Provider | None = None
        self._fallback = Trace.Fallback.FAILURE
        self._deadline = time.monotonic() + timeouts.for_answer()
        self._staff_checked_at = float("-inf")

    def write(self) -> Iterator[str | None]:
        """Yields text to show, and None to take back what was shown."""
        with translation.override(self.draft.response.language):
            if self.draft.providers and not self.draft.may_use_model:
                self._fallback = Trace.Fallback.LIMIT
                return
            for provider in self.draft.providers:
                try:
                    yield from self._write_with(provider)
                except BudgetSpent:
                    self._fallback = Trace.Fallback.BUDGET
                except ProviderFailed:
                    self._fallback = Trace.Fallback.FAILURE
                except Ungrounded as error:
                    logger.info("Provider %s made an ungrounded claim: %s.", provider.pk, error)
                    self._fallback = Trace.Fallback.GUARD
                    return
                except StaffTookOver:
                    return
                else:
                    return

    def trace(self) -> Trace:
        trace = recording.trace_of(self.draft)
        if self._author:
            trace.provider_id, trace.model = self._author.pk, self._author.model
        else:
            trace.fallback = self._fallback
        return trace

    def _write_with(self, provider: Provider) -> Iterator[str | None]:
        briefing, chooses = self._briefing(), provider.has_passed
        messages = prompt.messages_for(self.draft, briefing, chooses=chooses)
        offered = [tools.SEARCH] if chooses else []
        for rounds_left in range(SEARCH_ROUNDS if chooses else 0, -1, -1):
            yield from self._take_back()
            request = Request(messages, Purpose.REPLY, offered, not rounds_left, deadline=self._deadline)
            attempt = Attempt(provider, request)
            try:
                yield from self._receive(attempt, briefing, chooses)
                if not attempt.completion.tool_calls:
                    yield from self._accept(attempt, briefing, chooses)
                    return
            except Ungrounded:
                attempt.discard()
                raise
            finally:
                self.draft.count(attempt.call)
            if rounds_left:
                messages += tools.messages_after(attempt.completion, self.draft, briefing)
        raise ProviderFailed(Failure.UNUSABLE)

    def _briefing(self) -> Briefing:
        response, shop = self.draft.response, Shop.current()
        allergens = [fact.label for fact in response.facts if fact.stance == Fact.Stance.ALLERGIC]
        grounds = Grounds(response.language, shop.currency, allergens)
        grounds.add_events(recording.with_notices(response.text, response))
        if is_handed_off(self.draft.turn.conversation):
            grounds.events.add("staff_called")
        if response.remembered or response.used_facts or Act.RECALL in response.meaning.acts:
            grounds.events.add("remembered")
        return Briefing(shop, grounds)

    def _receive(self, attempt: Attempt, briefing: Briefing, chooses: bool) -> Generator[str | None]:
        """Only what follows a choice is shown as it comes. Anything else may yet turn out to be reasoning."""
        guard = Guard(briefing.grounds)
        with closing(attempt.stream()) as growing:
            for _grown in growing:
                choice, text = choosing.split(attempt.completion.text, briefing) if chooses else (None, "")
                if choice:
                    yield from self._show(guard.showable(text))

    def _accept(self, attempt: Attempt, briefing: Briefing, chooses: bool) -> Iterator[str | None]:
        text = attempt.completion.text
        choice, text = choosing.split(text, briefing) if chooses else (None, text)
        check(text := text.strip(), briefing.grounds)
        if not choice:
            rewording.check(text, self.draft.response, self.draft.turn.text)
        yield from self._show(text)
        self.text, self.choice, self._author = text, choice, attempt.provider

    def _take_back(self) -> Iterator[None]:
        if self.shown:
            self.shown = ""
            yield None

    def _show(self, text: str) -> Iterator[str | None]:
        """`text` is all of the reply that may be shown so far."""
        if not text.startswith(self.shown):
            yield from self._take_back()
        if not (more := text.removeprefix(self.shown)):
            return
        if time.monotonic() - self._staff_checked_at >= SECONDS_BETWEEN_STAFF_CHECKS:
            if is_held(self.draft.turn.conversation):
                raise StaffTookOver
            release_database()
            self._staff_checked_at = time.monotonic()
        self.shown = text
        yield more
