"""The chat page, and what opens over it."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from catalog.models import Shop
from language.text import detect_language
from memory.knowledge.markdown import to_html
from memory.knowledge.models import Article
from memory.models import Conversation
from sales.cart import read_cart
from shop_assistant.addresses import client_address
from shop_assistant.chat.handoff.staff import say
from shop_assistant.chat.limits import Refused
from shop_assistant.chat.orders.requests import NotSent, OrderRequestForm, acknowledgement, submit_order_request
from shop_assistant.web.models import Appearance
from shop_assistant.web.views.base import render_page, shopper_view, stored_conversation
from shop_assistant.web.visitors import keep_cookie


@shopper_view
@require_safe
def chat(request: HttpRequest) -> HttpResponse:
    response = render(request, "web/chat/page.html", {"appearance": Appearance.current()})
    keep_cookie(request, response)
    return response


@require_safe
@cache_control(no_cache=True)
def theme(request: HttpRequest) -> HttpResponse:
    """A stylesheet of its own, because the content security policy allows no inline style."""
    appearance = Appearance.current()
    css = f":root {{ --accent: {appearance.colour}; --on-accent: {appearance.text_colour}; }}"
    return HttpResponse(css, content_type="text/css")


@shopper_view
@require_safe
def article(request: HttpRequest, slug: str) -> HttpResponse:
    found = Article.objects.answerable().filter(slug=slug).first()
    if found is None:
        raise Refused(_("That article is no longer available."), 404)
    title, body = found.title, found.body
    if found.translated_body and detect_language(found.translated_body, "") == get_language():
        title, body = found.translated_title or title, found.translated_body
    return render_page(request, "web/article.html", title, body=to_html(body, slug=slug))


@shopper_view
@require_http_methods(["GET", "POST"])
def order(request: HttpRequest) -> HttpResponse:
    conversation = stored_conversation(request)
    if conversation is None or not read_cart(conversation).lines:
        raise Refused(_("Your cart is empty. Tell me what you are looking for."), 409)
    return order_form(request, conversation)


def order_form(request: HttpRequest, conversation: Conversation, *, private_key: bool = False) -> HttpResponse:
    page = partial(render_page, request, private_key=private_key)
    form = OrderRequestForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            sent = submit_order_request(conversation, form, address=client_address(request))
        except NotSent as cause:
            form.add_error(None, str(cause))
        else:
            # In the conversation too, so that she still has its number after closing the sheet.
            say(conversation, acknowledgement(sent))
            return page("web/notice.html", _("Order request sent"), notice=acknowledgement(sent))
    cart, shop = read_cart(conversation), Shop.current()
    lines = [(line, shop.money(line.variant.current_price * line.quantity)) for line in cart.lines]
    return page("web/order.html", _("Delivery details"), form=form, lines=lines, total=shop.money(cart.total))
