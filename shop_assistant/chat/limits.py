"""What one shopper, or one address, may ask of the shop. See `request_queues` for how many requests run at once."""

from datetime import timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from infrastructure import rates
from language.text import clean
from memory.models import Shopper

MAX_CHARACTERS = 5000
MAX_REF_CHARACTERS = 255
MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
# Towards the daily limits, a message counts once more for each this many characters.
CHARACTERS_COUNTED_AS_A_MESSAGE = 500


class Limit(NamedTuple):
    """A mobile network puts many shoppers behind one address, so an address is allowed more."""

    name: str
    period: timedelta
    shopper: int
    address: int


MESSAGES = Limit("messages", MINUTE, shopper=40, address=300)
DAILY_MESSAGES = Limit("daily messages", DAY, shopper=1000, address=10_000)
# Every POST from a visitor's page: messages, the cart, consent, ratings and forms.
CHANGES = Limit("changes", MINUTE, shopper=120, address=600)
DAILY_CHANGES = Limit("daily changes", DAY, shopper=3000, address=30_000)
NEW_CONVERSATIONS = Limit("conversations", DAY, shopper=30, address=3000)


class Refused(Exception):
    """A message that was not stored. `message` is for the shopper, and `status` for the HTTP response."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.message = message
        self.status = status


def admit(text: str, *, ref: str, shopper: Shopper, address: str) -> str:
    """The text as it may be stored. Callers with a key give no address, and are not slowed down."""
    if len(text) > MAX_CHARACTERS:
        raise Refused(_("That message is too long. Please keep it under %s characters.") % f"{MAX_CHARACTERS:,}", 400)
    if len(ref) > MAX_REF_CHARACTERS:
        raise Refused(_("The message's reference is too long."), 400)
    if not (text := clean(text)):
        raise Refused(_("Please type a message."), 400)
    if address:
        size = 1 + len(text) // CHARACTERS_COUNTED_AS_A_MESSAGE
        count({MESSAGES: 1, DAILY_MESSAGES: size}, shopper=str(shopper.pk), address=address)
    return text


def count(amounts: dict[Limit, int], *, shopper: str, address: str) -> None:
    """Raises `Refused` at a limit. What is refused uses up nothing, so neighbours do not pay for it."""
    uses, place = [], rates.address_key(address)
    for limit, amount in amounts.items():
        uses.append(rates.Rate(limit.name, limit.address, limit.period).of(place, amount))
        if shopper:
            uses.append(rates.Rate(limit.name, limit.shopper, limit.period).of(shopper, amount))
    if (reached := rates.exceeded(*uses)) is None:
        return
    if reached.period == MINUTE:
        raise Refused(_("That's a lot of messages at once. Please wait a minute and try again."), 429)
    raise Refused(_("That is more than the chat can take in one day. Please try again tomorrow."), 429)
