from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseBadRequest,
    HttpResponseForbidden,
    HttpResponseRedirect,
)
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from pydantic import ValidationError

from catalog.models import Shop
from infrastructure.waiting import release_database
from sales.cart import read_cart
from sales.paying import promptpay_text
from sales.promptpay import qr_picture
from sales.storefront import way_to_check_out
from shop_assistant.channels.line import client, codes, linking, product_pictures
from shop_assistant.channels.line.private_links import bill_of_key, conversation_of_key
from shop_assistant.channels.line.receiving import receive
from shop_assistant.chat.limits import Refused
from shop_assistant.web.models import CheckoutClick
from shop_assistant.web.views.base import known_shopper, known_visitor, render_notice, render_page, shopper_view
from shop_assistant.web.views.checkout import order_form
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
    code = linking.issue_code(acting_shopper(known_visitor(request)))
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
    if not (cart := read_cart(conversation.shopper)).lines:
        raise Refused(_("Your cart is empty."), 409)
    if url := way_to_check_out(cart, Shop.current()).url:
        CheckoutClick.objects.get_or_create(conversation=conversation)
        return redirect(url)
    return order_form(request, conversation, private_key=True)


@require_safe
@cache_control(private=True, no_store=True)
def qr_code(request: HttpRequest, key: str) -> HttpResponse:
    if (bill := bill_of_key(key)) is None or (text := promptpay_text(bill)) is None:
        raise Http404
    return HttpResponse(qr_picture(text), content_type="image/png")


@require_safe
def product_picture(request: HttpRequest, key: str) -> HttpResponse:
    image = product_pictures.image_of_key(key)
    release_database()
    if image and (jpeg := product_pictures.card_jpeg(image)):
        headers = {"Cache-Control": f"public, max-age={product_pictures.KEEP_SECONDS}"}
        return HttpResponse(jpeg, content_type="image/jpeg", headers=headers)
    if not image.startswith("https://"):
        raise Http404
    # The phone may reach what this server cannot.
    return HttpResponseRedirect(image)
