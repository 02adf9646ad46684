"""The lists of customers and conversations."""

from typing import Any

from django.contrib import admin
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from memory.models import Conversation, Shopper, Turn
from shop_assistant.channels.names import CHANNELS, channel_name
from shop_assistant.console import audit
from shop_assistant.console.customers.search import customers_known_as, label_of, name_of, turns_saying
from shop_assistant.console.pages import ListingAdmin
from shop_assistant.console.spreadsheets import csv_response

SNIPPET_LENGTH = 90


def _listed_name(shopper: Shopper, name: str | None) -> str:
    label = label_of(shopper, name)
    return _("%(name)s (sample)") % {"name": label} if shopper.is_sample else label


class SearchedAdmin(ListingAdmin):
    """Each row shows the customer's last message, or the one that a search found."""

    # The lookups from a row to its shopper, and from a turn to its row.
    to_shopper: str
    from_turn: str
    search_fields = ("pk",)
    search_help_text = _("Name, phone, email, order number or something they said")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request).annotate(name=name_of(self.to_shopper))
        return rows

    def get_search_results(self, request: HttpRequest, rows: QuerySet[Any], query: str) -> tuple[QuerySet[Any], bool]:
        said = Turn.objects.filter(role=Turn.Role.USER, **{self.from_turn: OuterRef("pk")})
        if query.strip():
            audit.log(request, audit.Action.SEARCH, None)
            latest = {getattr(turn, self.from_turn): turn.pk for turn in reversed(turns_saying(query))}
            rows = rows.filter(Q(pk__in=list(latest)) | Q(**{f"{self.to_shopper}__in": customers_known_as(query)}))
            said = said.filter(pk__in=list(latest.values()))
        return rows.annotate(said=Subquery(said.order_by("-received_at", "-pk").values("text")[:1])), False

    @admin.display(description=_("said"))
    def snippet(self, row: Any) -> str:
        return Truncator(row.said or "").chars(SNIPPET_LENGTH)


@admin.register(Shopper)
class CustomerAdmin(SearchedAdmin):
    row_page = "console:customer"
    to_shopper, from_turn = "pk", "shopper_id"
    list_display = ("customer", "snippet", "remember", "last_seen_at")
    list_filter = ("remember", "last_seen_at")
    ordering = ("-last_seen_at",)
    actions = ("download",)

    @admin.display(description=_("customer"))
    def customer(self, shopper: Any) -> str:
        return _listed_name(shopper, shopper.name)

    def has_export_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("memory.change_shopper")

    @admin.action(description=_("Download as CSV"), permissions=["export"])
    def download(self, request: HttpRequest, shoppers: QuerySet[Any]) -> HttpResponse:
        rows = list(shoppers.values_list("pk", "external_id", "name", "remember", "last_seen_at"))
        audit.log(request, audit.Action.EXPORT, *(row[0] for row in rows))
        header = [_("customer number"), _("the shop's id"), _("name"), _("agreed to be remembered"), _("last seen")]
        return csv_response("customers", header, [(*row, f"{timezone.localtime(seen):%F %T}") for *row, seen in rows])


class ChannelFilter(admin.SimpleListFilter):
    title = _("channel")
    parameter_name = "channel"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(CHANNELS.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Conversation]) -> QuerySet[Conversation]:
        return queryset.filter(channel=self.value()) if self.value() in CHANNELS else queryset


@admin.register(Conversation)
class ConversationAdmin(SearchedAdmin):
    row_page = "console:chat"
    to_shopper, from_turn = "shopper", "conversation_id"
    list_display = ("customer", "snippet", "where", "last_received_at")
    list_filter = (ChannelFilter, "last_received_at")
    list_select_related = ("shopper",)
    ordering = ("-last_received_at",)

    @admin.display(description=_("customer"))
    def customer(self, conversation: Any) -> str:
        return _listed_name(conversation.shopper, conversation.name)

    @admin.display(description=_("channel"))
    def where(self, conversation: Conversation) -> str:
        return channel_name(conversation.channel)
