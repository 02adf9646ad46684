"""One memory for LINE and the web. The browser proves one side by getting a code, and LINE the other by sending it."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from memory.models import Shopper
from memory.shoppers import merge
from shop_assistant.channels.line import codes
from shop_assistant.channels.line.layout.parts import Json, prompt, tap, texts, with_quick_replies
from shop_assistant.channels.line.layout.replies import consent_question, memory_button
from shop_assistant.channels.line.models import CHANNEL, Chat, LinkCode

LIFETIME = timedelta(minutes=10)


def is_linked(shopper: Shopper) -> bool:
    return shopper.identities.filter(channel=CHANNEL).exists()


def issue_code(shopper: Shopper) -> str:
    """It replaces the shopper's last one."""
    code = codes.new_code(codes.LINK)
    fields = {"digest": _digest(code), "expires_at": timezone.now() + LIFETIME, "sent_from": None}
    LinkCode.objects.update_or_create(shopper=shopper, defaults=fields)
    return code


def ask_to_link(chat: Chat, code: str) -> list[Json]:
    """Sending it is not enough: someone may have talked the shopper into sending a code of theirs."""
    sent = _unexpired().filter(digest=_digest(code), sent_from=None)
    if chat.is_group:
        sent.delete()
        return texts(_("Others have seen that code. Please get a new one, and send it in a private chat."))
    if not sent.update(sent_from=chat):
        return _no_such_code()
    warning = _(
        "Link this LINE to our website? Whoever got that code will see all that we remember about you. "
        "Go on only if you got it yourself just now, on your own device."
    )
    return prompt(warning, tap(_("Yes, link them"), "link", yes=1), tap(_("Cancel"), "link", yes=0))


def confirm(chat: Chat, values: dict[str, int]) -> list[Json]:
    sent = _unexpired().filter(sent_from=chat)
    code = sent.select_related("shopper").order_by("expires_at").last()
    sent.delete()
    if values.get("yes") != 1:
        return texts(_("All right, nothing was linked."))
    if code is None:
        return _no_such_code()
    on_web = code.shopper
    if on_web != chat.shopper and (is_linked(on_web) or (on_web.external_id and chat.shopper.external_id)):
        return texts(_("One of the two is already linked to another account. Please unlink it on our website first."))
    merge(source=chat.shopper, into=on_web)
    question, answers = ([], [memory_button()]) if on_web.consent_answered_at else consent_question()
    return with_quick_replies([*texts(_("Linked. We now know you here and on our website.")), *question], answers)


@transaction.atomic
def unlink(shopper: Shopper) -> None:
    """The memory stays with the web side, and that LINE starts with an empty one."""
    shopper.lock()
    shopper.identities.filter(channel=CHANNEL).delete()
    shopper.line_chats.all().delete()


def _no_such_code() -> list[Json]:
    return texts(_("That code is wrong, used or too old. Please get a new one on our website."))


def _unexpired() -> QuerySet[LinkCode]:
    return LinkCode.objects.filter(expires_at__gt=timezone.now())


def _digest(code: str) -> str:
    return salted_hmac("line-link", code, algorithm="sha256").hexdigest()
