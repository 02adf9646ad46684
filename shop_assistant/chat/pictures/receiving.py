"""A shopper's picture goes to staff. While a bill is unpaid, it is taken as that bill's slip."""

from contextlib import nullcontext
from datetime import timedelta

from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import gettext as _

from memory.models import Conversation, Picture, Turn
from memory.turns import store_turn
from sales import attempts
from sales.models import Bill
from sales.paying import add_slip, unpaid_bill
from shop_assistant.chat import limits
from shop_assistant.chat.bills.wording import news
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import in_shoppers_language, say
from shop_assistant.chat.handoff.states import call_staff, is_held
from shop_assistant.chat.pictures.files import MEGABYTE, as_jpeg, slip_reference

PICTURES_A_DAY_BY_SHOPPER = 20
PICTURES_AN_HOUR_BY_ADDRESS = 60
BYTES_A_DAY_BY_ALL = 200 * MEGABYTE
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
    by_address = {f"picture {limits.address_key(address)}": PICTURES_AN_HOUR_BY_ADDRESS} if address else {}
    bill = _bill_to_pay(conversation)
    is_awaited = bill is not None and bill.slips.count() < SLIPS_ALWAYS_TAKEN
    if attempts.used_up(by_address) or (not is_awaited and _is_day_full(conversation)):
        raise limits.Refused(_("We cannot take more pictures just now. Please describe it in a message."), 429)
    attempts.record(by_address)
    return as_jpeg(content)


def pass_to_staff(turn: Turn, jpeg: bytes) -> str:
    """Call it in the transaction that stored the turn. Returns what to tell the shopper, if anything."""
    conversation = turn.conversation
    Picture.objects.update_or_create(turn=turn, defaults={"content": jpeg})
    if bill := _bill_to_pay(conversation):
        add_slip(bill, turn, reference=slip_reference(jpeg))
    if is_held(conversation):
        return ""
    thanks = news(bill) if bill else _("Thank you, we have received it.")
    return f"{thanks} {call_staff(conversation, reason=Handoff.Reason.PAYMENT if bill else Handoff.Reason.IMAGE)}"


def _bill_to_pay(conversation: Conversation) -> Bill | None:
    return None if conversation.is_group else unpaid_bill(conversation.shopper)


def _is_day_full(conversation: Conversation) -> bool:
    recent = Picture.objects.filter(turn__role=Turn.Role.USER, turn__received_at__gt=timezone.now() - timedelta(days=1))
    if recent.filter(turn__shopper=conversation.shopper_id).count() >= PICTURES_A_DAY_BY_SHOPPER:
        return True
    return bool(recent.aggregate(size=Sum(Length("content"), default=0))["size"] >= BYTES_A_DAY_BY_ALL)


def _reply_ref(turn: Turn) -> str:
    return f"picture:{turn.pk}"
