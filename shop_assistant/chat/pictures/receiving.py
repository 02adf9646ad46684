"""A shopper's picture goes to staff. While a bill is unpaid, it is taken as that bill's slip."""

from contextlib import nullcontext
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from infrastructure.rates import Rate, address_key, allows
from memory.models import Conversation, Picture, Turn
from memory.turns import store_turn
from sales.models import Bill
from sales.paying import add_slip, unpaid_bill
from shop_assistant.chat import limits
from shop_assistant.chat.bills.wording import news
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import in_shoppers_language, say
from shop_assistant.chat.handoff.states import call_staff, is_held
from shop_assistant.chat.pictures.files import MEGABYTE, as_jpeg, slip_reference

BY_SHOPPER = Rate("pictures of a shopper", 20, timedelta(days=1))
BY_ADDRESS = Rate("pictures of an address", 60, timedelta(hours=1))
BYTES_BY_ALL = Rate("bytes of pictures", 200 * MEGABYTE, timedelta(days=1))
# This many for each bill are taken whatever else was sent that day, so that nobody is kept from paying.
SLIPS_ALWAYS_TAKEN = 3


def answer_picture(conversation: Conversation, content: bytes, *, ref: str = "", address: str = "") -> Turn | None:
    """Returns the reply, of which there is none while staff hold the chat. Sending a `ref` again stores nothing."""
    limits.admit("-", ref=ref, shopper=conversation.shopper, address=address)
    if ref and (stored := conversation.turns.filter(ref=ref).first()):
        return conversation.turns.filter(ref=_reply_ref(stored)).first()
    jpeg = admit_picture(conversation, content, address=address)
    # A shopper who has written nothing yet is answered in the page's language.
    language = in_shoppers_language(conversation) if conversation.shopper.language else nullcontext()
    with transaction.atomic(), language:
        turn, is_new = store_turn(conversation, role=Turn.Role.USER, text=_("[Picture]"), ref=ref)
        reply = pass_to_staff(turn, jpeg) if is_new else ""
        return say(conversation, reply, ref=_reply_ref(turn)) if reply else None


def admit_picture(conversation: Conversation, content: bytes, *, address: str = "") -> bytes:
    """The picture as it may be stored. Raises `limits.Refused`."""
    too_many = limits.Refused(_("We cannot take more pictures just now. Please describe it in a message."), 429)
    if address and not allows(BY_ADDRESS.of(address_key(address))):
        raise too_many
    jpeg, bill = as_jpeg(content), _bill_to_pay(conversation)
    is_awaited = bill is not None and bill.slips.count() < SLIPS_ALWAYS_TAKEN
    if not (is_awaited or allows(BY_SHOPPER.of(str(conversation.shopper_id)), BYTES_BY_ALL.of("shop", len(jpeg)))):
        raise too_many
    return jpeg


def pass_to_staff(turn: Turn, jpeg: bytes) -> str:
    """Call it in the transaction that stored the turn. Returns what to tell the shopper, if anything."""
    conversation = turn.conversation
    Picture.objects.update_or_create(turn=turn, defaults={"content": jpeg})
    if bill := _bill_to_pay(conversation):
        add_slip(bill, turn, reference=slip_reference(jpeg))
    if is_held(conversation):
        return ""
    thanks = news(bill) if bill else _("Thank you, we have received it.")
    reason = Handoff.Reason.PAYMENT if bill else Handoff.Reason.IMAGE
    return f"{thanks} {call_staff(conversation, reason=reason)}".strip()


def _bill_to_pay(conversation: Conversation) -> Bill | None:
    return None if conversation.is_group else unpaid_bill(conversation.shopper)


def _reply_ref(turn: Turn) -> str:
    return f"picture:{turn.pk}"
