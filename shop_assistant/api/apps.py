from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ApiConfig(AppConfig):
    name = "shop_assistant.api"
    verbose_name = _("Other programs")
