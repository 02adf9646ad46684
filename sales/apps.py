from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SalesConfig(AppConfig):
    name = "sales"
    # Stored databases know this app's tables and migrations by this label.
    label = "orders"
    verbose_name = _("Selling")
