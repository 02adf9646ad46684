from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from pydantic import ValidationError

from catalog import links
from catalog.models import Shop
from memory.cart import read_cart
from memory.models import Conversation
from shop_assistant.addresses import client_address
from shop_assistant.channels.line import client, codes, linking, samples
from shop_assistant.channels.line.checkout_links import conversation_of_key
from shop_assistant.channels.line.receiving import receive
from shop_assistant.chat.handoff.staff import say
from shop_assistant.chat.limits import Refused
from shop_assistant.chat.orders.requests import NotSent, OrderRequestForm, acknowledgement, submit_order_request
from shop_assistant.web.models import CheckoutClick
from shop_assistant.web.views.base import known_shopper, known_visitor, render_notice, render_page, shopper_view
from shop_assistant.web.visitors import acting_shopper


@csrf_exempt
@require_POST
def webhook(request: HttpRequest) -> HttpResponse:
    if not client.is_signed(request.body, request.headers.get("X-Line-Signature", "")):
        return HttpResponseForbidden()
    try:
        receive(request.body)
    except ValidationError:
        return HttpResponseBadRequest()
    return HttpResponse()


@shopper_view
@require_POST
def link(request: HttpRequest) -> HttpResponse:
    code = linking.issue_code(acting_shopper(request, known_visitor(request)))
    context = {"code": code, "url": codes.url_to_send(code), "minutes": linking.LIFETIME.seconds // 60}
    return render_page(request, "line/link.html", _("Link your LINE"), **context)


@shopper_view
@require_POST
def unlink(request: HttpRequest) -> HttpResponse:
    if shopper := known_shopper(request):
        linking.unlink(shopper)
    return render_notice(request, "LINE", _("Your LINE is no longer linked. What we remember stays here."))


@shopper_view
@require_http_methods(["GET", "POST"])
def checkout(request: HttpRequest) -> HttpResponse:
    if (conversation := conversation_of_key(request.GET.get("key", ""))) is None:
        raise Refused(_("This link has expired. Please ask for your cart again in the chat."), 403)
    if not (lines := read_cart(conversation).lines):
        raise Refused(_("Your cart is empty."), 409)
    if url := links.checkout(lines, Shop.current()).url:
        CheckoutClick.objects.get_or_create(conversation=conversation)
        return redirect(url)
    return _order_form(request, conversation)


def _order_form(request: HttpRequest, conversation: Conversation) -> HttpResponse:
    form = OrderRequestForm(request.POST or None, label_suffix="")
    try:
        if form.is_valid():
            thanks = acknowledgement(submit_order_request(conversation, form, address=client_address(request)))
            say(conversation, thanks)
            return render_page(request, "web/notice.html", _("Order request sent"), notice=thanks, private_key=True)
    except NotSent as cause:
        form.add_error(None, str(cause))
    return render_page(request, "web/order.html", _("Delivery details"), form=form, private_key=True)


@require_safe
@cache_control(public=True, max_age=86_400)
def sample(request: HttpRequest, **parts: str) -> HttpResponse:
    try:
        return HttpResponse(samples.as_png(**parts), content_type="image/png")
    except KeyError:
        raise Http404 from None
