"""Who a customer is to staff, and finding one by name, phone, id or something they said."""

import re
from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from catalog.models import Order
from language.text import clean
from language.words import terms
from memory.models import Fact, Identity, Shopper, Turn, TurnEntry
from memory.models.recall import TERM_LIST
from memory.purchases import EMAIL
from sales.models import Bill

MAX_QUERY_LENGTH = 200
# A common word is in most conversations, and nobody pages through them all.
MAX_MATCHES = 500
MAX_DIGITS = 17
# The end of a phone number, which is the same with or without its country code.
PHONE_DIGITS = 8


def name_of(shopper_field: str) -> Subquery:
    """The name last given, to annotate a list with."""
    return Subquery(_names().filter(shopper=OuterRef(shopper_field)).order_by("-last_said_at").values("label")[:1])


def label_of(shopper: Shopper, name: str | None) -> str:
    return name or shopper.external_id or _("Visitor %(number)d") % {"number": shopper.pk}


def label(shopper: Shopper) -> str:
    return label_of(shopper, Shopper.objects.filter(pk=shopper.pk).values_list(name_of("pk"), flat=True).first())


def customers_known_as(query: str) -> set[int]:
    query = _tidy(query)
    recipients = Bill.objects.filter(Q(name__icontains=query) | Q(number__iexact=query.removeprefix("#")))
    found = [
        Shopper.objects.filter(external_id__icontains=query).values_list("pk", flat=True),
        _names().filter(label__icontains=query).values_list("shopper", flat=True),
        Identity.objects.filter(channel=EMAIL, key=query.lower()).values_list("shopper", flat=True),
        Shopper.objects.filter(external_id=query).values_list("pk", flat=True),
        recipients.values_list("shopper", flat=True),
        Shopper.objects.filter(pk__in=_numbers_in(query)).values_list("pk", flat=True),
        *_with_phone(query),
    ]
    return {pk for matches in found for pk in matches[:MAX_MATCHES] if pk}


def _numbers_in(query: str) -> list[int]:
    """Only a bare number, or the label that staff see: "parcel 8" is not about customer 8."""
    number = query.rpartition(" ")[2].removeprefix("#")
    if not number.isdecimal() or len(number) > MAX_DIGITS:
        return []
    forms = (number, f"#{number}", label_of(Shopper(pk=int(number)), None).casefold())
    return [int(number)] if query.casefold() in forms else []


def _with_phone(query: str) -> list[QuerySet[Any, int]]:
    """However either is written: with spaces, dashes or a country code."""
    digits = re.sub(r"[\s()+.-]", "", query)
    if not digits.isdecimal() or len(digits) < PHONE_DIGITS:
        return []
    pattern = r"\D{0,2}".join(str(int(digit)) for digit in digits[-PHONE_DIGITS:])
    orders = Order.objects.filter(phone__regex=pattern)
    return [
        Bill.objects.filter(phone__regex=pattern).values_list("shopper", flat=True),
        Shopper.objects.filter(external_id__in=orders.values("customer")).values_list("pk", flat=True),
        Identity.objects.filter(channel=EMAIL, key__in=orders.values_list(Lower("email"))).values_list(
            "shopper", flat=True
        ),
        Turn.objects.filter(role=Turn.Role.USER, text__regex=pattern).values_list("shopper", flat=True),
    ]


def turns_saying(query: str) -> list[Turn]:
    """The latest messages of shoppers that hold every word of the query, in any order or inflection."""
    if not (words := terms(_tidy(query))):
        return []
    entries = TurnEntry.objects.alias(words=TERM_LIST).filter(words__contains=words, turn__role=Turn.Role.USER)
    return [entry.turn for entry in entries.select_related("turn").only("turn").order_by("-pk")[:MAX_MATCHES]]


def _names() -> QuerySet[Fact]:
    return Fact.objects.current().filter(slot="name", subject=None)


def _tidy(query: str) -> str:
    return clean(query[:MAX_QUERY_LENGTH])
