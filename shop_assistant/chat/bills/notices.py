"""Messages about a bill that answer no question: to the shopper's chat, and to staff."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from uuid import uuid4

from django.db import transaction
from django.urls import reverse
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from language.reader.meaning import Context
from memory.models import Conversation, Turn
from sales import maintenance, steps
from sales.cart import Cart, read_cart
from sales.errors import SaleError
from sales.models import Bill
from shop_assistant.chat.bills import wording
from shop_assistant.chat.bills.payloads import NOTICE_REF
from shop_assistant.chat.bills.warnings import cart_warnings
from shop_assistant.chat.handoff.alerts import alert_staff
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import in_shoppers_language, say
from shop_assistant.chat.state import State

logger = logging.getLogger(__name__)


@transaction.atomic
def tell_shopper(bill: Bill, *, text: StrOrPromise = "", note: str = "", again: bool = False) -> None:
    """Says where the bill now stands, or else `text`, and then a note from staff. Once a version, unless `again`."""
    if (conversation := _conversation_for(bill)) is None:
        return
    conversation.lock()
    with in_shoppers_language(conversation):
        cart = read_cart(conversation.shopper) if bill.status == Bill.Status.DRAFT else Cart()
        paragraphs = [str(text) or wording.news(bill), *cart_warnings(cart, conversation.shopper, conversation), note]
    ref = f"{NOTICE_REF}{bill.pk}:{uuid4() if again else bill.version}"
    say(conversation, "\n\n".join(filter(None, paragraphs)), ref=ref)
    state = State.load(conversation.state)
    if expect_answer(state, bill):
        conversation.save_state(state.dump())


def expect_answer(state: State, bill: Bill) -> bool:
    """Notes that the bill was just shown, so that the next message is read as an answer to it."""
    if bill.status == Bill.Status.AWAITING_PAYMENT:
        state.context, state.question = Context.PAYMENT, ""
    elif bill.status != Bill.Status.DRAFT:
        return False
    elif bill.missing:
        state.context, state.question = Context.ADDRESS, ""
    else:
        state.context, state.question, state.bill_shown = Context.BILL, "bill", (bill.pk, bill.version)
    return True


def bill_shown_by(turn: Turn) -> Bill | None:
    """For a channel that shows a QR code or a button beside the words."""
    if turn.role == Turn.Role.ASSISTANT and turn.ref.startswith(NOTICE_REF):
        pk = turn.ref.split(":")[1]
    else:
        pk = str(turn.trace.bill_id) if hasattr(turn, "trace") else ""
    return turn.shopper.bills.filter(pk=pk).first() if pk.isdecimal() else None


def alert_of_order(bill: Bill) -> None:
    subject = _("Order {number} was cancelled") if bill.status == Bill.Status.CANCELLED else _("New order {number}")
    alert_staff(format_lazy(subject, number=bill.number), reverse("admin:orders_bill_change", args=[bill.pk]))


@contextmanager
def closing_calls_about_payment(bill: Bill) -> Iterator[None]:
    """Around a step. Otherwise the shopper would be told that nobody has come, after the slip has been checked."""
    was_unpaid = bill.status in (*Bill.UNPAID, Bill.Status.CANCELLED)
    yield
    if was_unpaid and bill.shopper and not bill.shopper.bills.filter(status=Bill.Status.PAYMENT_CLAIMED).exists():
        calls = Handoff.objects.filter(state=Handoff.State.WAITING, reason=Handoff.Reason.PAYMENT)
        for call in calls.filter(conversation__shopper=bill.shopper):
            call.become(Handoff.State.DONE)


def keep_bills_current() -> None:
    _take_step(steps.expire, maintenance.overdue_bills())
    _take_step(maintenance.follow_order, maintenance.bills_behind_their_orders())
    maintenance.drop_unneeded_details()


def _take_step(step: Callable[[Bill], None], bills: Iterable[Bill]) -> None:
    for bill in bills:
        try:
            with transaction.atomic(), closing_calls_about_payment(bill):
                step(bill)
                tell_shopper(bill)
        except SaleError as error:
            logger.info("Bill %s is left for the next sweep: %s", bill.pk, error)


def _conversation_for(bill: Bill) -> Conversation | None:
    """The shopper may have started a new conversation since ordering, and would not see the old one."""
    if bill.shopper is None:
        return None
    conversations = bill.shopper.conversations.order_by("last_received_at")
    if bill.conversation is None:
        return conversations.filter(is_group=False).last()
    # An API caller fetches the conversation that it named.
    if bill.conversation.channel == "api" or bill.status == Bill.Status.DRAFT:
        return bill.conversation
    return conversations.filter(channel=bill.conversation.channel, is_group=bill.conversation.is_group).last()
