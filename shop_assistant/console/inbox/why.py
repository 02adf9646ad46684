from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from catalog.models import Product
from language.reader import Act
from memory.knowledge.models import Article
from memory.models import Trace
from shop_assistant.console import audit
from shop_assistant.console.pages import page, render_page
from shop_assistant.console.turn_steps import in_order

READ_AS: dict[str, object] = {
    Act.SEARCH: _("Looks for a product"),
    Act.REFINE: _("Changes the last search"),
    Act.DETAIL: _("Asks about a product"),
    Act.ADD: _("Wants something in the cart"),
    Act.CART: _("Looks at the cart, or changes it"),
    Act.CHECKOUT: _("Wants to check out"),
    Act.PAID: _("Has paid"),
    Act.ORDER: _("Asks about an order"),
    Act.POLICY: _("Asks about the shop"),
    Act.COMPLAIN: _("Reports a problem"),
    Act.HAGGLE: _("Asks for a lower price"),
    Act.STAFF: _("Asks for a person"),
    Act.TELL: _("Tells something to remember"),
    Act.RECALL: _("Asks what was said before"),
    Act.FORGET: _("Asks us to forget something"),
    Act.YES: _("Says yes"),
    Act.NO: _("Says no"),
    Act.CHAT: _("Makes small talk"),
}
READERS = {"trained": _("The built-in reader"), "button": _("No one: it was a button")}


@page("memory.view_conversation")
def why(request: HttpRequest, turn_id: int) -> HttpResponse:
    """The sources of a reply. Whatever has since been forgotten is left out."""
    trace = get_object_or_404(Trace.objects.select_related("reply__shopper", "reply__reply_to"), reply=turn_id)
    shopper = trace.reply.shopper
    audit.log_unless_recent(request, audit.Action.READ, shopper.pk)
    facts = shopper.facts.stated().select_related("subject")
    products = Product.objects.only("title").in_bulk([card["product"] for card in trace.offers])
    return render_page(
        request,
        "console/inbox/why.html",
        str(_("Why this reply?")),
        trace=trace,
        read_as=[
            (READ_AS.get(act, act), [kind.partition(".")[2] for kind in trace.kinds if kind.startswith(f"{act}.")])
            for act in trace.acts
        ],
        reader=READERS.get(trace.reader, trace.reader),
        used=facts.filter(pk__in=trace.fact_ids),
        learned=facts.filter(pk__in=trace.remembered_ids),
        recalled=shopper.turns.filter(pk__in=trace.recalled_ids).order_by("pk"),
        articles=Article.objects.filter(pk__in=trace.article_ids).only("title"),
        offers=[(products[card["product"]], card["reasons"]) for card in trace.offers if card["product"] in products],
        steps=in_order(trace.timings),
    )
