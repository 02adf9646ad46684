"""The sidebar. Each member sees only the pages that they may open."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from catalog.models import Shop
from memory.knowledge.models import Proposal
from shop_assistant.console.customers.review import proposals
from shop_assistant.console.pages import member
from shop_assistant.console.selling.queue import count_to_do

Json = dict[str, Any]


class Page(NamedTuple):
    url_name: str
    icon: str
    title: StrOrPromise
    permission: str
    badge: Callable[[], int] = int


class Listing(NamedTuple):
    """A page that the admin generates, which knows its own title and permissions."""

    model: str
    icon: str
    badge: Callable[[], int] = int


SECTIONS: list[tuple[StrOrPromise, list[Page | Listing]]] = [
    (
        "",
        [
            Page("admin:index", "monitoring", _("Dashboard"), "console.view_daycount"),
            Page("console:inbox", "inbox", _("Inbox"), "handoff.view_handoff"),
            Listing("memory.Shopper", "group"),
            Listing("memory.Conversation", "forum"),
            Page("console:review", "rule", _("Facts to review"), "memory.change_fact", lambda: proposals().count()),
        ],
    ),
    (
        _("Selling"),
        [
            Listing("orders.Bill", "shopping_bag", count_to_do),
            Listing("catalog.Order", "receipt_long"),
            Listing("catalog.Product", "sell"),
            Listing("catalog.ImportJob", "upload_file"),
            Listing("orders.DiscountCode", "percent"),
        ],
    ),
    (
        _("Knowledge"),
        [
            Listing("knowledge.Article", "article"),
            Page("admin:knowledge_article_gaps", "help", _("Gaps in your FAQ"), "knowledge.change_article"),
            Listing("knowledge.Proposal", "rate_review", Proposal.objects.count),
        ],
    ),
    (
        _("Channels"),
        [Listing("widget.Widget", "language"), Listing("line.Account", "chat"), Listing("webhooks.Source", "sync_alt")],
    ),
    (
        _("Settings"),
        [
            Listing("catalog.Shop", "storefront"),
            Listing("orders.Selling", "payments"),
            Listing("console.SavedReply", "quickreply"),
            Listing("providers.Provider", "neurology"),
            Listing("providers.Limits", "savings"),
            Listing("handoff.AlertSettings", "notifications"),
            Listing("line.Recipient", "notifications_active"),
            Listing("auth.User", "badge"),
            Listing("api.ApiKey", "key"),
            Listing("memory.Retention", "auto_delete"),
            Page("console:status", "monitor_heart", _("System status"), "status.view_lastrun"),
            Listing("console.AuditEntry", "history"),
        ],
    ),
]


def shop_name(request: HttpRequest) -> str:
    return Shop.current().name or str(_("Shop Assistant"))


def sidebar(request: HttpRequest) -> list[Json]:
    listings = {
        model["model"]._meta.label: model for app in admin.site.get_app_list(request) for model in app["models"]
    }
    sections: list[Json] = [
        {
            "title": title,
            "collapsible": title == _("Settings"),
            "items": [item for entry in entries if (item := _item(request, entry, listings))],
        }
        for title, entries in SECTIONS
    ]
    _mark_current([item for section in sections for item in section["items"]], request.path)
    return sections


def _mark_current(items: list[Json], path: str) -> None:
    """Only the nearest: the theme would mark every page whose address leads to this one."""
    nearest = max((item["link"] for item in items if path.startswith(item["link"])), key=len, default=None)
    for item in items:
        item["active"] = item["link"] == nearest and (nearest == path or nearest != reverse("admin:index"))


def _item(request: HttpRequest, entry: Page | Listing, listings: dict[str, Json]) -> Json | None:
    if isinstance(entry, Page) and member(request).has_perm(entry.permission):
        title, link = entry.title, reverse(entry.url_name)
    elif isinstance(entry, Listing) and entry.model in listings:
        title, link = listings[entry.model]["name"], listings[entry.model]["admin_url"]
    else:
        return None
    return {"title": title, "link": link, "icon": entry.icon, "badge": entry.badge(), "badge_style": "solid"}
