"""The cart's button opens a page of ours, so that she pays for the cart as it is then. LINE sends no cookie."""

from django.conf import settings
from django.core import signing
from django.urls import reverse
from django.utils.translation import get_language

from memory.models import Conversation
from shop_assistant.web.visits import NEW_VISIT_AFTER

SALT = "line-checkout"


def checkout_link(conversation: Conversation) -> str:
    query = {"key": signing.dumps(conversation.pk, salt=SALT), "lang": get_language()}
    return f"{settings.PUBLIC_URL}{reverse('line:checkout', query=query)}"


def conversation_of_key(key: str) -> Conversation | None:
    try:
        return Conversation.objects.filter(pk=signing.loads(key, salt=SALT, max_age=NEW_VISIT_AFTER)).first()
    except signing.BadSignature:
        return None
