from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class OrdersConfig(AppConfig):
    name = "shop_assistant.chat.orders"
    verbose_name = _("Orders by chat")
