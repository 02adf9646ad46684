"""Who a customer is to staff, and finding her by name, id or something she said."""

from django.db.models import OuterRef, QuerySet, Subquery
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from language.text import clean
from language.words import terms
from memory.models import Fact, Identity, Shopper, Turn, TurnEntry
from memory.models.recall import TERM_LIST
from memory.purchases import EMAIL

MAX_QUERY_LENGTH = 200
# A common word is in most conversations, and nobody pages through them all.
MAX_MATCHES = 500


def name_of(shopper_field: str) -> Subquery:
    """The name she last gave, to annotate a list with."""
    return Subquery(_names().filter(shopper=OuterRef(shopper_field)).order_by("-last_said_at").values("label")[:1])


def label_of(shopper: Shopper, name: str | None) -> str:
    return name or shopper.external_id or _("Visitor %(number)d") % {"number": shopper.pk}


def label(shopper: Shopper) -> str:
    return label_of(shopper, Shopper.objects.filter(pk=shopper.pk).values_list(name_of("pk"), flat=True).first())


def customer_or_404(shopper_id: int) -> Shopper:
    return get_object_or_404(Shopper, pk=shopper_id)


def customers_known_as(query: str) -> set[int]:
    query = _tidy(query)
    found = [
        Shopper.objects.filter(external_id__icontains=query).values_list("pk", flat=True),
        _names().filter(label__icontains=query).values_list("shopper", flat=True),
        Identity.objects.filter(channel=EMAIL, key=query.lower()).values_list("shopper", flat=True),
        Shopper.objects.filter(external_id=query).values_list("pk", flat=True),
    ]
    number = query.rpartition(" ")[2].removeprefix("#")
    by_number = {int(number)} if number.isdecimal() and len(number) < 18 else set()
    return by_number.union(*(matches[:MAX_MATCHES] for matches in found))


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
