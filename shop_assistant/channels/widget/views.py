import json
from functools import partial

from csp.constants import SELF
from csp.decorators import csp_replace
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from shop_assistant.channels.widget.customers import CHANNEL, log_in, verified_customer
from shop_assistant.channels.widget.forms import BrowserForm, CustomerForm, PageForm
from shop_assistant.channels.widget.models import Widget
from shop_assistant.channels.widget.page_products import product_of_page
from shop_assistant.web.views.base import shopper_view
from shop_assistant.web.visitors import Visitor

LOADER_CACHE_SECONDS = 300


@require_safe
@gzip_page
@cache_control(public=True, max_age=LOADER_CACHE_SECONDS)
def loader(request: HttpRequest) -> HttpResponseBase:
    widget, labels = Widget.current(), {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            labels[language] = _("Chat with %(shop)s") % {"shop": widget.title}
    options = json.dumps({"colour": widget.colour, "textColour": widget.text_colour, "labels": labels})
    return render(request, "widget/loader.js", {"options": options}, content_type="text/javascript; charset=utf-8")


@shopper_view
@require_safe
@xframe_options_exempt
def frame(request: HttpRequest) -> HttpResponseBase:
    widget = Widget.current()
    page = partial(render, template_name="widget/frame.html", context={"appearance": widget})
    return csp_replace({"frame-ancestors": [SELF, *widget.origins]})(page)(request)


@csrf_exempt
@require_POST
def sign_in(request: HttpRequest) -> HttpResponseBase:
    """Trade the browser's token, and the storefront's word if there is one, for a pass. No cookie is involved."""
    widget = Widget.current()
    if not (form := BrowserForm(request.POST)).is_valid():
        return JsonResponse({}, status=400)
    browser = Visitor(CHANNEL, form.cleaned_data["token"])
    claim, page = CustomerForm(request.POST), PageForm(request.POST)
    customer = verified_customer(widget.secret, **claim.cleaned_data) if claim.is_valid() else None
    if customer:
        log_in(customer, browser)
    if widget.first_opened_at is None:
        Widget.objects.update(first_opened_at=timezone.now())
    product = product_of_page(**page.cleaned_data) if page.is_valid() else None
    return JsonResponse(
        {
            "pass": (customer or browser).signed_pass(),
            "product": product and {"handle": product.handle, "title": product.title},
        }
    )
