"""A call to one provider, with its bookkeeping: the budget, the record of it, and a rest after a failure."""

import logging
import time
from collections.abc import Generator
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from providers import budget
from providers.budget import Charge
from providers.exchange import Completion, ProviderFailed, Request
from providers.models import Call, Failure, Provider

logger = logging.getLogger(__name__)

REST_SECONDS, LONGEST_REST_SECONDS = 60, 900
BYTES_PER_TOKEN = 4
# These say more about one request than about the provider, which a shopper could otherwise put to rest for everyone.
REQUESTS_OWN = (Failure.TOO_LONG, Failure.REJECTED, Failure.UNUSABLE, Failure.DISCARDED)


class Attempt:
    """Read `text()` to the end for `completion`. `call` then holds the cost, even after a failure."""

    def __init__(self, provider: Provider, request: Request) -> None:
        self.provider = provider
        self.request = request
        self.completion = Completion()
        self.call = Call(provider=provider, purpose=request.purpose)

    def text(self) -> Generator[str]:
        """Raises `BudgetSpent` or `ProviderFailed`. No database connection is held while waiting."""
        from providers.client import send

        provider, refused = self.provider, self.provider.refuses
        reserved = Charge.of(provider, self.request.size, provider.max_tokens)
        month = budget.reserve(reserved)
        release_database()
        started = time.perf_counter()
        try:
            yield from send(provider, self.request, self.completion)
        except ProviderFailed as error:
            self.call.failure = error.failure
            _note_failure(provider, error)
            raise
        else:
            if provider.last_failure or provider.refuses != refused:
                _update(provider, refuses=provider.refuses, last_failure="", resting_until=None)
        finally:
            self.call.latency = (time.perf_counter() - started) * 1000
            budget.settle(month, reserved=reserved, used=self._charge())
            self.call.save()

    def run(self) -> Completion:
        for _text in self.text():
            pass
        return self.completion

    def discard(self) -> None:
        """The reply came, but could not be used."""
        self.call.failure = Failure.DISCARDED
        self.call.save(update_fields=["failure"])

    def _charge(self) -> Charge:
        call, completion = self.call, self.completion
        if completion.received_bytes or completion.prompt_tokens:
            call.estimated = completion.prompt_tokens is None or completion.completion_tokens is None
            call.prompt_tokens = completion.prompt_tokens or self.request.size // BYTES_PER_TOKEN + 1
            call.completion_tokens = completion.completion_tokens or completion.received_bytes // BYTES_PER_TOKEN + 1
        charge = Charge.of(self.provider, call.prompt_tokens, call.completion_tokens)
        call.cost = charge.money
        return charge


def release_database() -> None:
    """Give the connection back to the pool, which is far smaller than the number of replies being written."""
    if not connection.in_atomic_block:
        connection.close()


def _note_failure(provider: Provider, error: ProviderFailed) -> None:
    logger.warning("Provider %s failed: %s.", provider.pk, error)
    if error.failure not in REQUESTS_OWN:
        rest = timedelta(seconds=min(max(REST_SECONDS, error.retry_after), LONGEST_REST_SECONDS))
        _update(provider, last_failure=error.failure, resting_until=timezone.now() + rest)


def _update(provider: Provider, **fields: object) -> None:
    """Only these fields, and only while it is the same model: staff may have edited it during the call."""
    Provider.objects.filter(pk=provider.pk, base_url=provider.base_url, model=provider.model).update(**fields)
