"""Sending a photo or a product card from the inbox."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from catalog.models import Product, Shop
from memory.models import Conversation
from shop_assistant.chat.handoff.attachments import send_card, send_photo
from shop_assistant.chat.handoff.staff import HeldByColleague
from shop_assistant.chat.limits import Refused
from shop_assistant.chat.pictures.files import MAX_BYTES, as_jpeg
from shop_assistant.console import audit
from shop_assistant.console.pages import button, member, page, render_page
from shop_assistant.console.selling.products import conflicts_in_words, find_offers, offers_of


class PhotoForm(forms.Form):
    ref = forms.UUIDField()
    photo = forms.FileField()

    def clean_photo(self) -> bytes:
        try:
            return as_jpeg(self.cleaned_data["photo"].read(MAX_BYTES + 1))
        except Refused as refusal:
            raise forms.ValidationError(refusal.message) from None


class CardForm(forms.Form):
    ref = forms.UUIDField()
    product = forms.ModelChoiceField(Product.objects.all())

    def clean_product(self) -> object:
        if not (offers := offers_of([self.cleaned_data["product"].pk])):
            raise forms.ValidationError(_("Sorry, that has sold out."))
        return offers[0]


@page("handoff.change_handoff")
def choose_product(request: HttpRequest, conversation_id: int) -> HttpResponse:
    conversation, query = get_object_or_404(Conversation, pk=conversation_id), request.GET.get("q", "")
    offers, shop = find_offers(query), Shop.current()
    warnings = conflicts_in_words(conversation, [offer.variants for offer in offers])
    rows = [
        (each, shop.money(each.prices[0]), warning, uuid4()) for each, warning in zip(offers, warnings, strict=True)
    ]
    context = {"conversation": conversation, "query": query, "rows": rows}
    return render_page(request, "console/inbox/products.html", _("Send a product"), **context)


@button("handoff.change_handoff")
def photo(request: HttpRequest, conversation_id: int) -> HttpResponse:
    return _send(request, conversation_id, PhotoForm(request.POST, request.FILES), "photo", send_photo)


@button("handoff.change_handoff")
def card(request: HttpRequest, conversation_id: int) -> HttpResponse:
    return _send(request, conversation_id, CardForm(request.POST), "product", send_card)


def _send(request: HttpRequest, pk: int, form: forms.Form, field: str, send: Callable[..., Any]) -> HttpResponse:
    conversation = get_object_or_404(Conversation, pk=pk)
    if not form.is_valid():
        messages.error(request, " ".join(str(errors[0]) for errors in form.errors.values()))
        return redirect("console:chat", pk)
    try:
        send(conversation, form.cleaned_data[field], staff=member(request), ref=f"{field}:{form.cleaned_data['ref']}")
    except HeldByColleague as held:
        messages.warning(request, str(held))
    else:
        audit.log(request, audit.Action.REPLY, conversation.shopper_id)
    return redirect("console:chat", pk)
