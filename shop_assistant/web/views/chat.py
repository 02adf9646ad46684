"""What the chat's script calls."""

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from memory.forgetting import take_back
from memory.models import Fact, Turn
from memory.redaction import GAP
from sales.cart import add_to_cart, read_cart, set_quantity
from shop_assistant.chat import answers
from shop_assistant.chat.consent import answer_consent
from shop_assistant.chat.limits import Refused
from shop_assistant.chat.sse import event_stream
from shop_assistant.chat.turn import Message, begin
from shop_assistant.client_address import client_address
from shop_assistant.web import forms, visits
from shop_assistant.web.models import CheckoutClick
from shop_assistant.web.views.base import (
    active_conversation,
    known_shopper,
    known_visitor,
    shopper_view,
    start_conversation,
    stored_conversation,
)


@shopper_view
@require_http_methods(["GET", "POST"])
def conversation(request: HttpRequest) -> JsonResponse:
    """GET resumes the conversation, and POST starts another."""
    visitor = known_visitor(request)
    if (shopper := visitor.find()) is None:
        return JsonResponse(visits.state_json(None, None))
    if request.method == "GET":
        return JsonResponse(visits.state_json(shopper, visits.to_resume(shopper, visitor.channel)))
    return JsonResponse(visits.state_json(shopper, start_conversation(request, shopper, visits.new_label())))


@shopper_view
@require_GET
def news(request: HttpRequest) -> JsonResponse:
    asked, stored = forms.NewsForm(request.GET).checked(), stored_conversation(request)
    if asked["oldest"] and not (stored and stored.turns.filter(pk=asked["oldest"]).exclude(text=GAP).exists()):
        # The page shows what has since been erased.
        return JsonResponse({"is_outdated": True})
    return JsonResponse(visits.news_json(stored, asked["after"]))


@shopper_view
@require_POST
def messages(request: HttpRequest) -> HttpResponseBase:
    sent = forms.MessageForm(request.POST).checked()
    message = Message(
        active_conversation(request),
        request.POST.get("text", ""),
        ref=sent["ref"],
        page_product=sent["product"],
        address=client_address(request),
    )
    return event_stream(begin(message))


@shopper_view
@require_POST
def consent(request: HttpRequest) -> JsonResponse:
    remember = forms.SwitchForm(request.POST).checked()["on"]
    answer_consent(active_conversation(request), remember=remember)
    return JsonResponse({})


@shopper_view
@require_http_methods(["GET", "POST"])
def cart(request: HttpRequest) -> JsonResponse:
    """POST adds to a variant's quantity or takes from it, so that quick taps add up. `quantity` sets it."""
    if request.method == "GET":
        return JsonResponse(visits.cart_json(known_shopper(request), stored_conversation(request)))
    sent, active = forms.CartForm(request.POST).checked(), active_conversation(request)
    wanted = (sent["change"] or 1) if sent["quantity"] is None else sent["quantity"]
    done = (add_to_cart if sent["quantity"] is None else set_quantity)(active.shopper, sent["variant"], wanted)
    notice = _("Sorry, we have no more of that in stock.") if done < wanted else ""
    return JsonResponse({**visits.cart_json(active.shopper, active), "notice": notice})


@shopper_view
@require_POST
def checkout(request: HttpRequest) -> JsonResponse:
    if (stored := stored_conversation(request)) and read_cart(stored.shopper).lines:
        CheckoutClick.objects.get_or_create(conversation=stored)
    return JsonResponse({})


@shopper_view
@require_POST
def rating(request: HttpRequest, pk: int) -> JsonResponse:
    reply = Turn.objects.filter(shopper=known_shopper(request), pk=pk).first()
    if reply is None:
        raise Refused(_("That reply is no longer here."), 404)
    answers.rate(reply, forms.RatingForm(request.POST).checked()["rating"])
    return JsonResponse({})


@shopper_view
@require_POST
def undo(request: HttpRequest, pk: int) -> JsonResponse:
    fact = Fact.objects.stated().filter(shopper=known_shopper(request), pk=pk).first()
    if fact is None:
        raise Refused(_("That has changed in the meantime. Please try again."), 404)
    take_back([fact])
    return JsonResponse({})
