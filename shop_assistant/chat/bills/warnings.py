"""Warning of anything in a cart or an order that someone must avoid. It is worked out again wherever they show."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from catalog.models import Variant
from memory.facts.current import current_facts
from memory.facts.wording import describe
from memory.models import Conversation, Fact, Shopper
from sales.cart import Cart
from shop_assistant.chat.avoidances import conflicts


def cart_warnings(cart: Cart, shopper: Shopper, conversation: Conversation | None) -> list[str]:
    facts = current_facts(shopper, conversation) if cart.lines else []
    return warnings_for(facts, (line.variant for line in cart.lines))


def warnings_for(facts: Sequence[Fact], variants: Iterable[Variant]) -> list[str]:
    sentence = _("⚠ %(product)s does not suit what you told us: %(facts)s.")
    warnings = (
        sentence % {"product": variant.product.title, "facts": "; ".join(map(describe, found))}
        for variant in variants
        if (found := conflicts(facts, variant))
    )
    return list(dict.fromkeys(warnings))
