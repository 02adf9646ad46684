"""Staff alerts on LINE."""

import logging
import uuid
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from shop_assistant.channels.line import client
from shop_assistant.channels.line.layout.parts import Json, texts
from shop_assistant.channels.line.models import Account, Chat, Recipient

logger = logging.getLogger(__name__)

CODE_LIFETIME = timedelta(days=1)


def recipients() -> QuerySet[Recipient]:
    return Recipient.objects.filter(staff__is_active=True, staff__is_staff=True).exclude(address="")


def alert(text: str) -> None:
    """Raises if it is worth trying again, which sends nobody the same alert twice."""
    failures = []
    for recipient in recipients().order_by("address", "pk").distinct("address"):
        try:
            client.push(recipient.address, texts(text), retry_key=uuid.uuid5(recipient.round, recipient.address + text))
        except client.Failed as failure:
            logger.warning("A staff alert on LINE failed with status %s.", failure.status)
            Account.note(failure.problem)
            failures.append(failure)
        else:
            Account.note_success(was_paid=True)
    if passing := [failure for failure in failures if failure.may_pass]:
        raise passing[0]
    recipients().update(round=uuid.uuid4())


def subscribe(chat: Chat, code: str) -> list[Json]:
    if Recipient.objects.filter(code=code, created_at__gt=codes_valid_since()).update(code="", address=chat.address):
        return texts(_("The shop's staff alerts will now come here."))
    return texts(_("That code is wrong, used or too old. Please ask the shop's admin for a new one."))


def codes_valid_since() -> datetime:
    return timezone.now() - CODE_LIFETIME
