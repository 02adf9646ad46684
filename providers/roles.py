"""Putting a provider on trial, promoting it, and going back."""

from django.db import transaction
from django.utils import timezone

from providers.models import Provider

Role = Provider.Role


@transaction.atomic
def assign(provider: Provider, role: str) -> None:
    """Whoever was the main provider becomes a backup, and is remembered for a rollback. Another trial ends."""
    # Queues two admins who click at once.
    list(Provider.objects.select_for_update().order_by("pk"))
    provider.refresh_from_db(fields=["role"])
    if provider.role == role:
        return
    holder = Provider.objects.filter(role=role, role__in=[Role.MAIN, Role.CANARY]).first()
    if holder:
        _set(holder, Role.BACKUP if role == Role.MAIN else Role.OFF)
    _set(provider, role, replaced=holder if role == Role.MAIN else None)


def can_roll_back(provider: Provider) -> bool:
    return provider.role == Role.CANARY or (provider.role == Role.MAIN and provider.replaced_id is not None)


@transaction.atomic
def roll_back(provider: Provider) -> None:
    """End a trial, or undo a promotion."""
    provider.refresh_from_db(from_queryset=Provider.objects.select_for_update())
    if can_roll_back(provider):
        replaced = provider.replaced
        _set(provider, Role.OFF)
        if replaced:
            _set(replaced, Role.MAIN)


def _set(provider: Provider, role: str, replaced: Provider | None = None) -> None:
    provider.role, provider.replaced, provider.role_since = role, replaced, timezone.now()
    provider.save(update_fields=["role", "replaced", "role_since"])
