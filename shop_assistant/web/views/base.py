"""What all of the shopper's views have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.utils import timezone, translation
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from catalog.models import Shop
from memory.models import Conversation, Shopper
from memory.turns import find_conversation, open_conversation
from sales.errors import SaleError
from shop_assistant.chat import limits
from shop_assistant.chat.limits import Refused
from shop_assistant.client_address import client_address
from shop_assistant.web.forms import ConversationForm
from shop_assistant.web.models import Appearance
from shop_assistant.web.visitors import Visitor, acting_shopper, count_change, has_pass, visitor_of

View = Callable[..., HttpResponseBase]


def shopper_view(view: View) -> View:
    """Private, rate limited, in the language that `?lang=` names, and free to raise `Refused`.

    Only a cookie is sent without the page asking, so only a request that relies on one needs a CSRF token.
    """

    @csrf_exempt
    @wraps(view)
    def wrapped(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if request.GET.get("lang") in dict(settings.LANGUAGES):
            translation.activate(request.GET["lang"])
        try:
            if request.method == "POST":
                count_change(request)
            response = (view if has_pass(request) else csrf_protect(view))(request, **kwargs)
        except Refused as refusal:
            response = refuse(request, refusal)
        except SaleError as error:
            response = refuse(request, Refused(str(error), 409))
        add_never_cache_headers(response)
        return response

    return wrapped


def is_from_chat(request: HttpRequest) -> bool:
    return request.headers.get("X-Requested-With") == "fetch"


def refuse(request: HttpRequest, refusal: Refused) -> HttpResponse:
    if is_from_chat(request):
        return JsonResponse({"error": refusal.message}, status=refusal.status)
    response = render_notice(request, _("Sorry"), refusal.message)
    response.status_code = refusal.status
    return response


def render_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    """As a sheet over the chat if the chat asked for it, and otherwise as a page of its own."""
    frame = "web/sheet.html" if is_from_chat(request) else "web/standalone.html"
    with timezone.override(Shop.current().zone):
        return render(
            request, frame, {"content": template, "title": title, "appearance": Appearance.current, **context}
        )


def render_notice(request: HttpRequest, title: str, notice: str) -> HttpResponse:
    return render_page(request, "web/notice.html", title, notice=notice)


def known_visitor(request: HttpRequest) -> Visitor:
    if visitor := visitor_of(request):
        return visitor
    if has_pass(request):
        raise Refused(_("The chat had been idle for a while. Please try again."), 401)
    raise Refused(_("The chat needs cookies. Please allow them and reload the page."), 403)


def known_shopper(request: HttpRequest) -> Shopper | None:
    return known_visitor(request).find()


def _label(request: HttpRequest) -> str:
    return str(ConversationForm(request.GET).checked()["conversation"])


def stored_conversation(request: HttpRequest) -> Conversation | None:
    shopper = known_shopper(request)
    return find_conversation(shopper, _label(request)) if shopper else None


def active_conversation(request: HttpRequest) -> Conversation:
    """The conversation in which the visitor is acting. Both are stored now, if they were not yet."""
    visitor, label = known_visitor(request), _label(request)
    shopper = acting_shopper(visitor)
    return find_conversation(shopper, label) or start_conversation(request, shopper, label)


def start_conversation(request: HttpRequest, shopper: Shopper, label: str) -> Conversation:
    limits.count({limits.NEW_CONVERSATIONS: 1}, shopper=str(shopper.pk), address=client_address(request))
    return open_conversation(shopper, label, channel=known_visitor(request).channel)
