"""A photo or a product card from staff. Like a reply, it takes the chat."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from catalog.offers import Offer
from language.reader.meaning import Context
from memory.models import Conversation, Picture, Trace
from shop_assistant.chat.handoff.staff import in_shoppers_language, staff_reply
from shop_assistant.chat.state import State


@transaction.atomic
def send_photo(conversation: Conversation, jpeg: bytes, *, staff: User, ref: str) -> None:
    with in_shoppers_language(conversation):
        turn = staff_reply(conversation, _("[Picture]"), staff=staff, ref=ref)
    Picture.objects.get_or_create(turn=turn, defaults={"content": jpeg})


@transaction.atomic
def send_card(conversation: Conversation, offer: Offer, *, staff: User, ref: str) -> None:
    product, variants = offer.product.pk, [variant.pk for variant in offer.variants]
    turn = staff_reply(conversation, offer.product.title, staff=staff, ref=ref)
    card = {"product": product, "variants": variants, "reasons": [], "nearest": False}
    with in_shoppers_language(conversation):
        Trace.objects.get_or_create(
            reply=turn, defaults={"intent": "staff", "language": get_language(), "offers": [card]}
        )
    # So that "I'll take it" means this product once the assistant has the chat again.
    state = State.load(conversation.state)
    state.shown, state.focus, state.variants_shown = [product], [product], variants
    state.context, state.question = Context.PRODUCTS, ""
    conversation.save_state(state.dump())
