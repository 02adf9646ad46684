"""Which providers a shopper's request goes to, in order. Read each time, so a change needs no restart."""

from django.conf import settings

from infrastructure.sql import execute_prepared, from_row, select_from
from infrastructure.turn_cache import once_a_turn
from infrastructure.workers import wake
from providers.models import Provider

Role = Provider.Role
GOLDEN_RATIO = (5**0.5 - 1) / 2
_ALL = f"{select_from(Provider)} ORDER BY id"


def has_provider() -> bool:
    return bool(providers_in_use())


@once_a_turn
def providers_in_use() -> list[Provider]:
    providers = [from_row(Provider, row) for row in execute_prepared(_ALL)]
    adopted = next((provider for provider in providers if provider.from_environment), None)
    if not settings.CHAT_MODEL:
        providers = [provider for provider in providers if provider is not adopted]
    elif not adopted or (adopted.base_url, adopted.model) != (settings.OPENAI_BASE_URL, settings.CHAT_MODEL):
        _adopt_environment()
        providers = list(Provider.objects.order_by("pk"))
    return [provider for provider in providers if provider.role != Role.OFF]


def route(providers: list[Provider], shopper_id: int | None) -> list[Provider]:
    """The canary for its share of shoppers, then the main provider, then the backups; none that is in cooldown."""
    order = [Role.CANARY, Role.MAIN, Role.BACKUP]
    allowed = [provider for provider in providers if provider.role != Role.CANARY or in_trial(provider, shopper_id)]
    ready = [provider for provider in allowed if not provider.is_in_cooldown]
    return sorted(ready, key=lambda provider: order.index(Role(provider.role)))


def in_trial(canary: Provider, shopper_id: int | None) -> bool:
    """Multiples of the golden ratio spread evenly, so a small shop gets its share too. Raising it moves no one out."""
    return shopper_id is not None and (shopper_id + 1000 * canary.pk) * GOLDEN_RATIO % 1 < canary.share / 100


def _adopt_environment() -> None:
    base_url, model = settings.OPENAI_BASE_URL, settings.CHAT_MODEL
    found = {"name": model[:100], "base_url": base_url, "model": model}
    if provider := Provider.objects.filter(from_environment=True).first():
        provider.name, provider.base_url, provider.model = found.values()
        provider.start_afresh()
        provider.save()
    else:
        # The constraints let only one of these in: the second if there is a main provider, neither after a race.
        for role in (Role.MAIN, Role.BACKUP):
            Provider.objects.bulk_create([Provider(**found, role=role, from_environment=True)], ignore_conflicts=True)
    wake("providers.tasks.sweep")
