"""Delivery addresses that a shopper has used before."""

from memory.models import Conversation
from sales.models import Bill, SavedAddress

MAX_SAVED = 5


def save_address(bill: Bill) -> None:
    if bill.shopper and bill.conversation and bill.conversation.uses_memory:
        saved = bill.shopper.addresses
        saved.filter(address=bill.address).delete()
        saved.create(**bill.recipient)
        saved.exclude(pk__in=saved.all()[:MAX_SAVED]).delete()


def last_address(conversation: Conversation) -> SavedAddress | None:
    return conversation.shopper.addresses.first() if conversation.uses_memory else None
