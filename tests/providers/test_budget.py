from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import pytest
from django.db import connection
from django.utils import timezone

from providers import budget
from providers.completion import complete
from providers.models import Call, Limits, Month, Reservation
from tests.fixtures.model_server import says


def ask():
    return complete([{"role": "user", "content": "Hi"}], purpose="profile", shopper_id=1)


def test_simultaneous_calls_cannot_overspend(transactional_db, model_server):
    def ask_in_thread(_):
        try:
            return ask()
        finally:
            connection.close()

    Limits.objects.create(id=1, monthly_budget=Decimal("0.55"))
    model_server.provider(input_price=0, output_price=1000, max_tokens=100)
    model_server.default = says("Hello", usage={"prompt_tokens": 10, "completion_tokens": 100})
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(ask_in_thread, range(24)))
    assert replies.count("Hello") == len(model_server.requests) == 5
    assert Month.objects.get().spent == Decimal("0.5")


@pytest.mark.django_db
class TestSpentBudget:
    def test_a_model_without_prices_is_limited_by_tokens(self, model_server):
        Limits.objects.create(id=1, monthly_unpriced_tokens=300)
        model_server.provider(input_price=None, output_price=None, max_tokens=100)
        assert [bool(ask()) for _ in range(3)] == [True, True, False]

    def test_a_free_backup_goes_on_answering(self, model_server):
        Limits.objects.create(id=1, monthly_budget=0)
        model_server.provider()
        model_server.provider(role="backup", input_price=None, output_price=None)
        free = model_server.provider(role="backup", input_price=0, output_price=0)
        assert ask()
        assert Call.objects.get().provider == free

    def test_a_new_month_starts_afresh(self, model_server):
        Month.objects.create(first_day=date(2020, 1, 1), spent=10_000)
        model_server.provider()
        assert ask()

    def test_a_killed_process_holds_its_reservation_only_for_a_while(self, model_server):
        model_server.provider()
        budget.reserve(budget.Charge(Limits.current().monthly_budget, 0))
        assert not ask()
        Reservation.objects.update(expires_at=timezone.now())
        assert ask()
        budget.delete_lapsed_reservations()
        assert not Reservation.objects.exists()
