"""The shapes that `shop_assistant.chat.answers` writes, described for the OpenAPI schema."""

from rest_framework import serializers

from memory.facts.topics import STANCES
from memory.models import Fact
from sales.models import Bill
from shop_assistant.api.rest.endpoint import Shape
from shop_assistant.api.rest.fields import Money


class FactSerializer(Shape):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(Fact.Kind.values)
    subject = serializers.CharField(help_text="The shopper, or someone they mentioned.")
    text = serializers.CharField()
    stance = serializers.ChoiceField(list(STANCES), help_text="Allergies, bans and diets are `avoids`.")
    value = serializers.CharField(help_text="The shopper's own words for the thing.")
    about_shopper = serializers.BooleanField()
    topic = serializers.CharField(help_text="Such as allergy, size or budget.")
    quote = serializers.CharField(help_text="The words that it came from.")
    valid_from = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True)


class VariantSerializer(Shape):
    id = serializers.IntegerField()
    sku = serializers.CharField()
    options = serializers.DictField(child=serializers.CharField())
    price = Money(help_text="Today's price. 0 means that it has none yet, and is not for sale.")
    in_stock = serializers.BooleanField()


class CardSerializer(Shape):
    handle = serializers.CharField()
    title = serializers.CharField()
    url = serializers.CharField()
    image = serializers.CharField()
    currency = serializers.CharField()
    variants = VariantSerializer(many=True)
    reasons = serializers.ListField(child=serializers.CharField(), help_text="Why it is offered to this shopper.")
    nearest = serializers.BooleanField(help_text="Shown for want of a match.")


class SourceSerializer(Shape):
    slug = serializers.CharField()
    title = serializers.CharField()


class CheckoutSerializer(Shape):
    total = serializers.CharField()
    currency = serializers.CharField()
    url = serializers.CharField(help_text="The storefront's cart link, where its platform has one.")
    product_urls = serializers.JSONField()
    needs_order_request = serializers.BooleanField(help_text="It is billed in the chat.")


class RecipientSerializer(Shape):
    name = serializers.CharField()
    phone = serializers.CharField()
    address = serializers.CharField()
    postcode = serializers.CharField()


class BillLineSerializer(Shape):
    title = serializers.CharField()
    sku = serializers.CharField()
    quantity = serializers.IntegerField()
    price = Money()


class CartLineSerializer(BillLineSerializer):
    variant = serializers.IntegerField()
    options = serializers.DictField(child=serializers.CharField())


class BillSerializer(Shape):
    number = serializers.CharField()
    status = serializers.ChoiceField(Bill.Status.choices)
    version = serializers.IntegerField(help_text="Rises with every change.")
    lines = BillLineSerializer(many=True)
    subtotal = Money()
    discount = Money()
    shipping = Money()
    fee = Money(help_text="For cash on delivery.")
    total = Money()
    currency = serializers.CharField()
    payment = serializers.ChoiceField(Bill.Payment.choices)
    promptpay = serializers.CharField(allow_null=True, help_text="The text of the QR code, while payment is due.")
    pay_by = serializers.DateTimeField(allow_null=True)
    recipient = RecipientSerializer()
    wants_tax_invoice = serializers.BooleanField()
    tax_invoice = serializers.CharField()
    packed = serializers.BooleanField()
    tracking_number = serializers.CharField()
    tracking_url = serializers.CharField()


class ChoiceSerializer(Shape):
    label = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField(help_text="The message to send if the shopper taps it.")


class AnswerSerializer(Shape):
    id = serializers.IntegerField(allow_null=True)
    reply = serializers.CharField(help_text="Empty while staff hold the conversation.")
    language = serializers.CharField()
    products = CardSerializer(many=True)
    sources = SourceSerializer(many=True)
    remembered = FactSerializer(many=True)
    choices = ChoiceSerializer(many=True)
    cart = CartLineSerializer(many=True)
    checkout = CheckoutSerializer(allow_null=True)
    bill = BillSerializer(allow_null=True, help_text="This conversation's latest.")
    handoff = serializers.BooleanField(help_text="The conversation is waiting for staff, or held by them.")
    forgot = serializers.BooleanField(help_text="The shopper asked to forget, so earlier turns may have changed.")
