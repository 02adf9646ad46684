"""A made-up shop with a row in every table. What matters most is made as the product makes it."""

from datetime import time
from decimal import Decimal
from pathlib import Path

from django.apps import apps
from django.contrib.auth.models import Group, Permission, User
from django.db import models
from django.utils import timezone

from catalog import search
from catalog.importers import import_orders, import_products
from catalog.models import Variant
from memory import recall
from memory.erasure import erase
from memory.knowledge import articles, tasks
from memory.knowledge.models import Article, Revision
from memory.profiles import summarise
from memory.shoppers import set_consent, shopper_by_id
from memory.turns import open_conversation
from providers.models import Provider
from sales.cart import add_to_cart
from sales.models import DiscountCode
from shop_assistant.channels.webhooks.models import Delivery, Source
from shop_assistant.chat.turn import Message, answer

SAMPLES = Path(__file__).parent.parent / "catalog/importers/samples"
SAID = ["My name is Malee", "I wear size M", "Actually I wear size L now", "My brother wears XL", "แพ้ถั่วลิสงค่ะ"]
PLAIN_VALUES = {
    models.DateTimeField: timezone.now,
    models.DateField: timezone.localdate,
    models.TimeField: lambda: time(9),
    models.BooleanField: bool,
    models.DecimalField: lambda: Decimal(1),
    models.IntegerField: lambda: 1,
    models.FloatField: lambda: 1,
    models.BinaryField: lambda: b"\0\xff",
    models.JSONField: dict,
    models.CharField: lambda: "sample",
    models.TextField: lambda: "ตัวอย่าง",
    models.Field: list,
}


def fill():
    import_products(SAMPLES / "shopify.csv")
    import_orders(SAMPLES / "shopify-orders.csv")
    returns = Article(slug="returns", title="Can I return an item?", body="Yes, within 30 days.")
    articles.store([returns], by="process:sample", action=Revision.Action.IMPORTED)
    _add_shopper()
    erase(shopper_by_id("erased"))
    search.embed_pending_products()
    recall.embed_pending_turns()
    tasks.catch_up()

    clerk = User.objects.create_user("clerk", password="mango sticky rice", is_staff=True)
    clerk.groups.add(Group.objects.get_or_create(name="Staff")[0])
    clerk.user_permissions.add(Permission.objects.first())
    Provider.objects.create(name="Kept", base_url="https://models.example/v1", model="m", role="off", api_key="sk-kept")
    DiscountCode.objects.create(code="KEPT", amount=10)
    Source.objects.create(id=1, shopify_secret="hush")
    Delivery.objects.create(platform="shopify", topic="products/update", fingerprint="1", state="done")
    for model in apps.get_models(include_auto_created=True):
        _some_row(model)


def _add_shopper():
    shopper = shopper_by_id("malee")
    set_consent(shopper, remember=True, remember_sensitive=True, source="api")
    conversation = open_conversation(shopper, "first", channel="api")
    for text in SAID:
        answer(Message(conversation, text))
    add_to_cart(conversation.shopper, Variant.objects.order_by("pk").first(), 1)
    summarise(shopper)
    answer(Message(open_conversation(shopper, "second", channel="api"), "I want to talk to a person"))


def _some_row(model):
    if row := model._base_manager.order_by("pk").first():
        return row
    if hasattr(model, "current"):
        model.current()
    required = [
        field
        for field in model._meta.concrete_fields
        if not (field.has_default() or field.has_db_default() or field.null or field.blank)
    ]
    return model._base_manager.first() or model._base_manager.create(**{each.name: _value(each) for each in required})


def _value(field):
    if field.is_relation:
        return _some_row(field.related_model)
    if field.choices:
        return field.flatchoices[0][0]
    return next(make() for kind, make in PLAIN_VALUES.items() if isinstance(field, kind))
