from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from catalog.models import Product
from memory.knowledge.models import Article
from memory.models import Trace
from shop_assistant.console import audit
from shop_assistant.console.dashboard.steps import in_order
from shop_assistant.console.pages import page, render_page


@page("memory.view_conversation")
def why(request: HttpRequest, turn_id: int) -> HttpResponse:
    """What a reply rested on. Whatever has since been forgotten is left out."""
    trace = get_object_or_404(Trace.objects.select_related("reply__shopper"), reply=turn_id)
    shopper = trace.reply.shopper
    audit.log_unless_recent(request, audit.Action.READ, shopper.pk)
    facts = shopper.facts.stated().select_related("subject")
    products = Product.objects.only("title").in_bulk([card["product"] for card in trace.offers])
    return render_page(
        request,
        "console/inbox/why.html",
        _("Why this reply?"),
        trace=trace,
        used=facts.filter(pk__in=trace.fact_ids),
        learned=facts.filter(pk__in=trace.remembered_ids),
        recalled=shopper.turns.filter(pk__in=trace.recalled_ids).order_by("pk"),
        articles=Article.objects.filter(pk__in=trace.article_ids).only("title"),
        offers=[(products[card["product"]], card["reasons"]) for card in trace.offers if card["product"] in products],
        steps=in_order(trace.timings),
    )
