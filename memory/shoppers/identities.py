from django.db import IntegrityError, transaction

from infrastructure.sql import fetch_one, select_from
from memory.models import Identity, Shopper
from memory.purchases import EMAIL, note_purchases

_BY_ID = f"{select_from(Shopper)} WHERE external_id = $1"
_BY_IDENTITY = f"""
    {select_from(Shopper)} JOIN memory_identity ON shopper_id = memory_shopper.id WHERE channel = $1 AND key = $2
"""


def find_customer(external_id: str) -> Shopper | None:
    return fetch_one(Shopper, _BY_ID, external_id)


def shopper_by_id(external_id: str) -> Shopper:
    return find_customer(external_id) or Shopper.objects.get_or_create(external_id=external_id)[0]


def find_shopper(channel: str, key: str) -> Shopper | None:
    return fetch_one(Shopper, _BY_IDENTITY, channel, key)


def shopper_by_identity(channel: str, key: str) -> Shopper:
    if shopper := find_shopper(channel, key):
        return shopper
    try:
        with transaction.atomic():
            shopper = Shopper.objects.create()
            shopper.identities.create(channel=channel, key=key)
    except IntegrityError:
        # Another message got there first.
        return Shopper.objects.get(identities__channel=channel, identities__key=key)
    return shopper


@transaction.atomic
def link_customer(shopper: Shopper, *, email: str) -> None:
    """Link the orders under `email`. Only for an address that the shop's server has verified, never a typed one."""
    if email := email.strip().lower():
        shopper.lock()
        Identity.objects.update_or_create(channel=EMAIL, key=email, defaults={"shopper": shopper})
        note_purchases(shopper)
