from decimal import Decimal

from django import template
from django.utils.html import format_html

from catalog.models import Order
from memory.facts.wording import describe
from memory.forms import FactForm
from memory.models import Fact
from sales.models import Bill
from shop_assistant.channels.names import channel_name
from shop_assistant.console.customers.search import label_of

register = template.Library()
register.filter("describe", describe)
register.filter("called", label_of)
register.filter("channel_name", channel_name)


@register.filter
def edit_form(fact: Fact) -> FactForm:
    return FactForm(fact)


@register.filter
def money(amount: Decimal, sale: Bill | Order) -> str:
    return sale.money(amount)


@register.simple_tag
def symbol(name: str) -> str:
    return format_html('<span class="material-symbols-outlined" aria-hidden="true">{}</span>', name)
