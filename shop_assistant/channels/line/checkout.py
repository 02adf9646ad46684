"""The buttons that ask for the bill and agree to it. Like the order form, they work while staff hold the chat."""

from dataclasses import replace

from django.utils.translation import gettext as _

from language.reader.meaning import Act, Meaning
from memory.models import Turn
from memory.turns import store_turn
from sales import steps
from sales.errors import BillChanged, SaleError
from sales.models import Bill
from shop_assistant.channels.line.conversations import conversation_of
from shop_assistant.channels.line.layout.parts import Json, link, prompt, texts
from shop_assistant.channels.line.models import Chat
from shop_assistant.channels.line.outbox import deliver
from shop_assistant.channels.line.private_links import checkout_link
from shop_assistant.chat.bills import notices, wording
from shop_assistant.chat.handoff.staff import say
from shop_assistant.chat.state import State
from shop_assistant.chat.turn import Message, answer


def ask_for_bill(chat: Chat, _values: dict[str, int]) -> list[Json]:
    conversation = conversation_of(chat)
    conversation.lock()
    # Said in answer to a bill, "order now" would be a yes. A second tap must only show the bill again.
    conversation.save_state(replace(State.load(conversation.state), question="").dump())
    asked = Message(
        conversation, _("Order now"), meaning=Meaning({Act.CHECKOUT: 1}, reader="button"), composer_only=True
    )
    if reply := answer(asked).turn:
        deliver(reply)
        return []
    return prompt(_("Where shall we send it?"), link(_("Fill in a form"), checkout_link(conversation)))


def agree(chat: Chat, values: dict[str, int]) -> list[Json]:
    """A card stays in the chat for ever, so its button names the version of the bill that it shows."""
    conversation = conversation_of(chat)
    if (bill := chat.shopper.bills.filter(pk=values.get("bill", 0)).first()) is None:
        return texts(_("That bill is no longer here."))
    if bill.status != Bill.Status.DRAFT:
        return texts(wording.status(bill))
    store_turn(conversation, role=Turn.Role.USER, text=_("Place the order"))
    try:
        steps.agree(bill, version=values.get("version", 0))
    except BillChanged as change:
        notices.tell_shopper(bill, text=f"{change}\n\n{wording.news(bill)}", again=True)
    except SaleError as error:
        say(conversation, str(error))
    else:
        notices.tell_shopper(bill)
        notices.alert_of_order(bill)
    return []
