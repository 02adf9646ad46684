"""A model words the reply. Each provider is tried in turn, and the composer's wording stands if none succeeds."""

import logging
import time
from collections.abc import Generator, Iterator
from contextlib import closing

from django.utils import translation

from catalog.models import Shop
from memory.models import Fact, Trace
from providers.budget import BudgetSpent
from providers.calls import Attempt, release_database
from providers.exchange import SECONDS_FOR_A_REQUEST, Completion, ProviderFailed, Request
from providers.models import Call, Failure, Limits, Provider
from shop_assistant.chat import limits, recording
from shop_assistant.chat.answers import Json
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.handoff.states import is_held
from shop_assistant.chat.writing import prompt, tools
from shop_assistant.chat.writing.briefing import Briefing
from shop_assistant.chat.writing.guard import Grounds, Guard, Ungrounded

logger = logging.getLogger(__name__)

TOOL_ROUNDS = 2
CALLS_A_ROUND = 4
SECONDS_BETWEEN_STAFF_CHECKS = 1


class StaffTookOver(Exception):
    pass


class Writer:
    """Read `write()` to the end. `text` and `trace()` are then what to record."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.text = draft.response.text
        # What the shopper has been sent of it.
        self.shown = ""
        self._author: Provider | None = None
        self._fallback = Trace.Fallback.FAILURE
        self._calls: list[Call] = []
        self._deadline = time.monotonic() + SECONDS_FOR_A_REQUEST
        self._staff_checked_at = float("-inf")

    def write(self) -> Iterator[str | None]:
        """Yields text to show, and None to take back what was shown."""
        with translation.override(self.draft.response.language):
            if self.draft.providers and not self._is_within_limits():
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
        trace.model_calls = len(self._calls)
        trace.prompt_tokens = sum(call.prompt_tokens for call in self._calls)
        trace.completion_tokens = sum(call.completion_tokens for call in self._calls)
        trace.cost = sum(call.cost for call in self._calls)
        return trace

    def _is_within_limits(self) -> bool:
        allowed = Limits.current()
        return limits.take_model_reply(
            self.draft.turn.shopper,
            self.draft.address,
            per_shopper=allowed.replies_per_shopper,
            per_address=allowed.replies_per_address,
        )

    def _write_with(self, provider: Provider) -> Iterator[str | None]:
        response, shop = self.draft.response, Shop.current()
        has_allergy = any(fact.stance == Fact.Stance.ALLERGIC for fact in response.facts)
        briefing = Briefing(shop, Grounds(response.language, shop.currency, has_allergy))
        messages, toolbox = prompt.messages_for(self.draft, briefing), tools.Toolbox(self.draft, briefing)
        for rounds_left in range(TOOL_ROUNDS, -1, -1):
            if self.shown:
                self.shown = ""
                yield None
            request = Request(messages, "reply", tools.descriptions(), not rounds_left, deadline=self._deadline)
            completion = yield from self._ask(Attempt(provider, request), Guard(briefing.grounds))
            if not completion.tool_calls:
                self.text, self._author = completion.text.strip(), provider
                response.offers = toolbox.found or response.offers
                response.unanswered = response.unanswered and not toolbox.found
                return
            if rounds_left:
                messages += _tool_messages(completion, toolbox)
        raise ProviderFailed(Failure.UNUSABLE)

    def _ask(self, attempt: Attempt, guard: Guard) -> Generator[str, None, Completion]:
        try:
            with closing(attempt.text()) as pieces:
                for piece in pieces:
                    yield from self._show(guard.feed(piece))
            if not attempt.completion.tool_calls:
                yield from self._show(guard.close())
        except Ungrounded:
            attempt.discard()
            raise
        finally:
            if attempt.call.pk:
                self._calls.append(attempt.call)
        return attempt.completion

    def _show(self, text: str) -> Iterator[str]:
        if not text:
            return
        if time.monotonic() - self._staff_checked_at >= SECONDS_BETWEEN_STAFF_CHECKS:
            if is_held(self.draft.turn.conversation):
                raise StaffTookOver
            release_database()
            self._staff_checked_at = time.monotonic()
        self.shown += text
        yield text


def _tool_messages(completion: Completion, toolbox: tools.Toolbox) -> list[Json]:
    calls = completion.tool_calls[:CALLS_A_ROUND]
    asked = {"role": "assistant", "content": completion.text, "tool_calls": [call.as_json() for call in calls]}
    return [asked, *({"role": "tool", "tool_call_id": call.id, "content": toolbox.use(call)} for call in calls)]
