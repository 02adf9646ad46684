from django.db import IntegrityError, transaction

from memory.models import Identity, Shopper
from memory.purchases import EMAIL, note_purchases


def shopper_by_id(external_id: str) -> Shopper:
    return (
        Shopper.objects.filter(external_id=external_id).first()
        or Shopper.objects.get_or_create(external_id=external_id)[0]
    )


def shopper_by_identity(channel: str, key: str) -> Shopper:
    known = Shopper.objects.filter(identities__channel=channel, identities__key=key)
    if shopper := known.first():
        return shopper
    try:
        with transaction.atomic():
            shopper = Shopper.objects.create()
            shopper.identities.create(channel=channel, key=key)
    except IntegrityError:
        return known.get()  # Another message got there first.
    return shopper


@transaction.atomic
def link_customer(shopper: Shopper, *, email: str) -> None:
    """Link the orders under `email`. Only for an address that the shop's server vouches for, never a typed one."""
    if email := email.strip().lower():
        shopper.lock()
        Identity.objects.update_or_create(channel=EMAIL, key=email, defaults={"shopper": shopper})
        note_purchases(shopper)
