"""A call to one provider, with its bookkeeping: the budget, the record of it, and a cooldown after failures."""

import logging
import time
from collections.abc import Generator
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from infrastructure.waiting import release_database
from providers import budget
from providers.budget import Charge
from providers.exchange import Completion, ProviderFailed, Request
from providers.models import Call, Failure, Provider, Purpose

logger = logging.getLogger(__name__)

COOLDOWN_SECONDS, BUSY_COOLDOWN_SECONDS, LONGEST_COOLDOWN_SECONDS = 60, 5, 900
FAILURES_BEFORE_COOLDOWN = 3
BYTES_PER_TOKEN = 4
# The next request would meet these too.
LASTING = (Failure.KEY, Failure.CREDIT, Failure.NOT_FOUND)
# These say more about one request than about the provider, which one shopper could otherwise pause for everyone.
REQUESTS_OWN = (Failure.TOO_LONG, Failure.REJECTED, Failure.UNUSABLE)


class Attempt:
    """Read `stream()` to the end for `completion`. `call` then holds the cost, even after a failure."""

    def __init__(self, provider: Provider, request: Request) -> None:
        self.provider = provider
        self.request = request
        self.completion = Completion()
        # A model that is tested before it is saved has no id yet.
        self.call = Call(provider_id=provider.pk or 0, purpose=request.purpose)

    def stream(self) -> Generator[None]:
        """Yields whenever `completion` has grown, holding no database connection in between.

        Raises `BudgetSpent` or `ProviderFailed`.
        """
        from providers.client import send

        provider, refused = self.provider, self.provider.refuses
        reservation = budget.reserve(Charge.of(provider, self.request.size, provider.max_tokens))
        release_database()
        started = time.perf_counter()
        try:
            yield from send(provider, self.request, self.completion)
        except ProviderFailed as error:
            self.call.failure = error.failure
            self._note_failure(error)
            raise
        else:
            if provider.refuses != refused:
                self._stored().update(refuses=provider.refuses)
            self._stored().exclude(last_failure="").update(last_failure="", failures_in_a_row=0, cooldown_until=None)
        finally:
            self.call.latency = (time.perf_counter() - started) * 1000
            budget.settle(reservation, self._charge())
            self.call.save()

    def run(self) -> Completion:
        for _grown in self.stream():
            pass
        return self.completion

    def discard(self) -> None:
        """The reply came, but could not be used."""
        self.call.failure = Failure.DISCARDED
        self.call.save(update_fields=["failure"])

    def _charge(self) -> Charge:
        call, completion = self.call, self.completion
        # A provider charges for a request that was given up on, too.
        if completion.received_bytes or completion.prompt_tokens or call.failure == Failure.SLOW:
            call.estimated = completion.prompt_tokens is None or completion.completion_tokens is None
            call.prompt_tokens = completion.prompt_tokens or self.request.size // BYTES_PER_TOKEN + 1
            call.completion_tokens = completion.completion_tokens or completion.received_bytes // BYTES_PER_TOKEN + 1
        charge = Charge.of(self.provider, call.prompt_tokens, call.completion_tokens)
        call.cost = charge.money
        return charge

    def _note_failure(self, error: ProviderFailed) -> None:
        logger.warning("Provider %s failed: %s.", self.provider.pk, error)
        failure, stored = error.failure, self._stored()
        # Only a reply's slowness counts: reading is given little time, and background requests are long.
        if failure in REQUESTS_OWN or (failure == Failure.SLOW and self.request.purpose != Purpose.REPLY):
            stored.update(last_failure=failure)
            return
        stored.update(last_failure=failure, failures_in_a_row=F("failures_in_a_row") + 1)
        seconds = max(error.retry_after, BUSY_COOLDOWN_SECONDS if failure == Failure.BUSY else COOLDOWN_SECONDS)
        stored.filter(failures_in_a_row__gte=1 if failure in LASTING else FAILURES_BEFORE_COOLDOWN).update(
            cooldown_until=timezone.now() + timedelta(seconds=min(seconds, LONGEST_COOLDOWN_SECONDS))
        )

    def _stored(self) -> QuerySet[Provider]:
        """A test is of the values typed, and says nothing of those in use."""
        return Provider.objects.none() if self.request.purpose == Purpose.TEST else self.provider.as_stored()
