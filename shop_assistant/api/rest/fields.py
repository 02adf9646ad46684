"""Values that several routes take."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django.db.models import Manager
from django.utils import timezone
from rest_framework import serializers

from catalog.models import Shop
from shop_assistant.api.rest.endpoint import MAX_NAME, Shape

MAX_QUERY = 5_000
MAX_COUNT = 1_000_000_000
EARLIEST, LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(2200, 1, 1, tzinfo=UTC)


class Time(serializers.DateTimeField):
    """ISO 8601. Without an offset it is the shop's own time."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if timezone.is_naive(value):
            value = value.replace(tzinfo=Shop.current().zone)
        if not EARLIEST <= value < LATEST:
            raise serializers.ValidationError("The year must be from 1970 to 2199, and not of the Buddhist era.")
        return value


class Money(serializers.DecimalField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_digits=11, decimal_places=2, min_value=Decimal(0), **options)


class OptionalText(serializers.CharField):
    def __init__(self, max_length: int = MAX_NAME, **options: Any) -> None:
        super().__init__(max_length=max_length, required=False, allow_blank=True, **options)


class Several(serializers.ListField):
    """DRF would check every item before counting them, and explain each mistake: minutes and gigabytes for one body."""

    def run_child_validation(self, data: list[Any]) -> list[Any]:
        if self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        checked: list[Any] = []
        try:
            for item in data:
                checked.append(self.child.run_validation(item))  # noqa: PERF401 - its length tells which item failed
        except serializers.ValidationError as error:
            raise serializers.ValidationError({str(len(checked)): error.detail}) from error
        return checked

    def to_representation(self, data: Any) -> list[Any]:
        return super().to_representation(list(data.all()) if isinstance(data, Manager) else data)


class Search(Shape):
    q = OptionalText(MAX_QUERY, help_text="Words or a question, in Thai or English. Without it, everything is listed.")
