"""Private addresses of pictures. They are signed, since neither the widget nor LINE sends a cookie for an image."""

from collections.abc import Sequence
from datetime import timedelta

from django.core import signing
from django.urls import reverse

from memory.models import Picture, Turn

SIGNER_SALT = "picture"
# The chat page gets new addresses whenever it loads. LINE keeps the one it was given for a photo from staff.
SHOPPERS_LIFETIME = timedelta(hours=1)
STAFFS_LIFETIME = timedelta(days=30)


def picture_path(turn: Turn) -> str:
    return reverse("web:picture", args=[signing.dumps(turn.pk, salt=SIGNER_SALT)])


def picture_paths(turns: Sequence[Turn]) -> dict[int, str]:
    """By the id of each turn that has a picture."""
    found = set(Picture.objects.filter(turn__in=turns).values_list("turn", flat=True))
    return {turn.pk: picture_path(turn) for turn in turns if turn.pk in found}


def picture_of_key(key: str) -> Picture | None:
    for role, lifetime in ((Turn.Role.USER, SHOPPERS_LIFETIME), (Turn.Role.STAFF, STAFFS_LIFETIME)):
        try:
            turn_id = signing.loads(key, salt=SIGNER_SALT, max_age=lifetime)
        except signing.BadSignature:
            continue
        if picture := Picture.objects.filter(turn=turn_id, turn__role=role).first():
            return picture
    return None
