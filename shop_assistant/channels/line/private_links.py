"""Signed addresses of a shopper's checkout and QR code. LINE sends no cookie."""

from django.conf import settings
from django.core import signing
from django.urls import reverse
from django.utils.translation import get_language

from memory.models import Conversation
from sales.models import Bill
from shop_assistant.web.visits import NEW_VISIT_AFTER

CHECKOUT_SALT = "line-checkout"
QR_SALT = "line-qr"


def checkout_link(conversation: Conversation) -> str:
    """A page of ours, which reads the cart as it is when the button is pressed."""
    query = {"key": signing.dumps(conversation.pk, salt=CHECKOUT_SALT), "lang": get_language()}
    return f"{settings.PUBLIC_URL}{reverse('line:checkout', query=query)}"


def conversation_of_key(key: str) -> Conversation | None:
    try:
        return Conversation.objects.filter(pk=signing.loads(key, salt=CHECKOUT_SALT, max_age=NEW_VISIT_AFTER)).first()
    except signing.BadSignature:
        return None


def qr_link(bill: Bill) -> str:
    """It names the total, so an old message never shows the code for another amount."""
    key = signing.dumps([bill.pk, str(bill.total)], salt=QR_SALT)
    return f"{settings.PUBLIC_URL}{reverse('line:qr', args=[key])}"


def bill_of_key(key: str) -> Bill | None:
    try:
        pk, total = signing.loads(key, salt=QR_SALT)
    except signing.BadSignature:
        return None
    return Bill.objects.filter(pk=pk, total=total).first()
