from django import template

from memory.models import Shopper
from shop_assistant.channels.line.linking import is_linked
from shop_assistant.channels.line.models import Account

register = template.Library()


@register.simple_tag
def line_link_state(shopper: Shopper | None) -> str:
    if shopper and is_linked(shopper):
        return "linked"
    return "unlinked" if Account.current().is_set_up else ""
