"""The audit log and the settings pages. Importing the other admin modules registers theirs."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.models import Retention
from shop_assistant.chat.handoff import alerts
from shop_assistant.chat.handoff.models import AlertSettings
from shop_assistant.console.accounts import admin as accounts_admin  # noqa: F401
from shop_assistant.console.catalog import admin as catalog_admin  # noqa: F401
from shop_assistant.console.channels import line, webhooks, widget  # noqa: F401
from shop_assistant.console.customers import admin as customers_admin  # noqa: F401
from shop_assistant.console.knowledge import admin as knowledge_admin  # noqa: F401
from shop_assistant.console.models import AuditEntry
from shop_assistant.console.pages import ListingAdmin
from shop_assistant.console.providers import admin as providers_admin  # noqa: F401
from shop_assistant.console.selling import admin as selling_admin  # noqa: F401
from shop_assistant.console.singleton import SingletonAdmin
from shop_assistant.console.spreadsheets import csv_response


@admin.register(Retention)
class RetentionAdmin(SingletonAdmin):
    def get_exclude(self, request: HttpRequest, obj: Retention | None = None) -> tuple[str, ...]:
        return () if obj and obj.is_stopped else ("go_ahead",)


@admin.register(AlertSettings)
class AlertSettingsAdmin(SingletonAdmin):
    change_form_outer_after_template = "console/alerts.html"
    readonly_fields = ("emailed",)
    fields = ("by_email", "emailed", "webhook_url", "language", "patience")

    @admin.display(description=_("emails go to"))
    def emailed(self, chosen: AlertSettings) -> str:
        if not alerts.can_send_email():
            return str(_("Nobody: this server has no mail server. Whoever runs it can set EMAIL_URL."))
        return ", ".join(alerts.staff_addresses()) or str(_("Nobody: no staff account has an email address."))


@admin.register(AuditEntry)
class AuditEntryAdmin(ListingAdmin):
    list_display = ("at", "username", "action", "customer_number", "detail")
    list_display_links = None
    list_filter = ("action", "at")
    search_fields = ("username__iexact", "customer_number__exact")
    search_help_text = _("Username or customer number")
    ordering = ("-pk",)
    actions = ("download",)

    @admin.action(description=_("Download as CSV"), permissions=["view"])
    def download(self, request: HttpRequest, entries: QuerySet[AuditEntry]) -> HttpResponse:
        rows = (
            (f"{timezone.localtime(at):%F %T}", who, AuditEntry.Action(what).label, number, detail)
            for at, who, what, number, detail in entries.values_list(*self.list_display).iterator()
        )
        return csv_response("audit-log", [_("when"), _("who"), _("what"), _("customer number"), _("details")], rows)
