"""A bill with its button to agree, and the QR code that pays it."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from memory.models import Conversation
from sales.models import Bill
from sales.paying import promptpay_text
from shop_assistant.channels.line.layout import parts
from shop_assistant.channels.line.layout.parts import GREY, SEPARATOR, Json, link, row, tap, texts, words
from shop_assistant.channels.line.private_links import checkout_link, qr_link
from shop_assistant.chat.bills import wording

# A bubble holds 30 KB. A longer bill stays in the text, and its card shows only the amounts.
MAX_LINES = 20


def with_bill(text: str, bill: Bill, conversation: Conversation) -> list[Json]:
    """The card takes the place of the same bill in words."""
    if bill.status != Bill.Status.DRAFT:
        is_due = bill.status == Bill.Status.AWAITING_PAYMENT and promptpay_text(bill)
        can_be_shown = settings.PUBLIC_URL.startswith("https://")
        return [*texts(text), *([parts.image(qr_link(bill))] if is_due and can_be_shown else [])]
    lines = wording.items(bill)
    if not lines:
        return texts(text)
    if len(lines) > MAX_LINES:
        return [*texts(text), _card(bill, [(_("Subtotal"), bill.money(bill.subtotal))], conversation)]
    before, _in_words, after = text.partition(wording.itemised(bill))
    if not bill.missing:
        after = after.replace(wording.delivery_and_payment(bill), "")
    return [*texts(before), _card(bill, lines, conversation), *texts(after)]


def _card(bill: Bill, lines: list[tuple[str, str]], conversation: Conversation) -> Json:
    total, form = bill.money(bill.total), checkout_link(conversation)
    body = [
        words(_("Your order"), weight="bold", size="lg"),
        *(_amount(label, amount, size="sm") for label, amount in lines),
        SEPARATOR,
        *(_amount(label, amount, size="sm", color=GREY) for label, amount in wording.amounts(bill)),
        _amount(_("Total"), total, weight="bold"),
    ]
    if bill.missing:
        actions = [link(_("Fill in a form"), form)]
    else:
        body += [SEPARATOR, words(wording.delivery_and_payment(bill), limit=2500, size="sm")]
        actions = [
            tap(_("Place the order"), "agree", bill=bill.pk, version=bill.version),
            link(_("Change details"), form),
        ]
    return parts.flex(f"{_('Your order')} {total}", parts.bubble(body, actions))


def _amount(label: str, amount: str, **style: Any) -> Json:
    return row(words(label, flex=2, **style), words(amount, flex=1, align="end", **style))
