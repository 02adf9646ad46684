from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class WebhooksConfig(AppConfig):
    name = "shop_assistant.channels.webhooks"
    verbose_name = _("Online shop")
