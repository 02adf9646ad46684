"""What a new shop has still to do. Each step is ticked by the shop's own records, never by hand."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from catalog.links import WITH_CHECKOUT
from catalog.models import Product, Shop
from memory.knowledge.models import Article
from providers.routing import has_provider
from sales.models import Selling
from shop_assistant.channels.line.alerts import recipients
from shop_assistant.channels.line.models import Account
from shop_assistant.channels.widget.models import Widget
from shop_assistant.chat.handoff.alerts import working_routes
from shop_assistant.chat.handoff.models import AlertSettings


class Step(NamedTuple):
    title: str
    reason: str
    url_name: str
    is_done: bool


def checklist() -> list[Step]:
    shop = Shop.current()
    return [
        Step(
            _("Shop details and opening hours"),
            _("So that customers know when a person will answer."),
            "admin:catalog_shop_changelist",
            bool(shop.name) and shop.opening_hours.exists(),
        ),
        Step(
            _("Add your products"),
            _("From Shopify, WooCommerce or a spreadsheet."),
            "admin:catalog_importjob_add",
            Product.objects.filter(is_sample=False).exists(),
        ),
        Step(
            _("Set shipping and payment"),
            _("So that a chat can end in a paid order. Not needed if customers pay on your website."),
            "admin:orders_selling_changelist",
            Selling.current().is_set_up or bool(shop.storefront_url and shop.platform in WITH_CHECKOUT),
        ),
        Step(
            _("Add your FAQ"),
            _("Shipping, returns and whatever else customers ask."),
            "admin:knowledge_article_import",
            Article.objects.answerable().filter(is_sample=False).exists(),
        ),
        Step(
            _("Connect an AI model"),
            _("Optional. Without one, the assistant answers in plainer words."),
            "admin:providers_provider_changelist",
            has_provider(),
        ),
        Step(
            _("Put the chat on your website or LINE"),
            _("Copy one line into your site, or connect LINE under Channels."),
            "admin:widget_widget_changelist",
            Widget.current().first_opened_at is not None or Account.objects.exclude(basic_id="").exists(),
        ),
        Step(
            _("Set up alerts"),
            _("Hear at once when a customer asks for a person."),
            "admin:handoff_alertsettings_changelist",
            bool(working_routes(AlertSettings.current())) or recipients().exists(),
        ),
    ]
