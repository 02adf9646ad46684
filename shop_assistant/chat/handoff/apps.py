from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class HandoffConfig(AppConfig):
    name = "shop_assistant.chat.handoff"
    verbose_name = _("Calls for staff")
