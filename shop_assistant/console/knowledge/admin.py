from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from unfold.decorators import display

from memory.knowledge import articles, gaps, links, staleness
from memory.knowledge.models import Article, Proposal
from providers.routing import has_provider
from shop_assistant.console.knowledge.forms import ArticleForm
from shop_assistant.console.knowledge.views import bundles, editing, reviewing, unanswered
from shop_assistant.console.knowledge.views.editing import actor
from shop_assistant.console.pages import IndexedAdmin, ListingAdmin

ROUTES = {
    "import": ("import/", bundles.upload),
    "export": ("export/", bundles.download),
    "preview": ("preview/", editing.preview),
    "try": ("try/", editing.try_question),
    "translate": ("<int:pk>/translate/", editing.translate),
    "revert": ("revisions/<int:pk>/revert/", reviewing.revert),
    "accept": ("proposals/<int:pk>/accept/", reviewing.accept),
    "reject": ("proposals/<int:pk>/reject/", reviewing.reject),
    "gaps": ("gaps/", unanswered.gap_list),
    "gap_draft": ("gaps/<int:pk>/draft/", unanswered.draft),
    "gap_phrasing": ("gaps/<int:pk>/phrasing/", unanswered.add_phrasing),
    "gap_dismiss": ("gaps/<int:pk>/dismiss/", unanswered.dismiss),
}
STATE_COLOURS = {"stable": "success", "draft": "info", "stale": "danger"}


class AttentionFilter(admin.SimpleListFilter):
    title = _("needs attention")
    parameter_name = "attention"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("stale", _("Stale, or soon to be"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Article]) -> QuerySet[Article]:
        return queryset & staleness.going_stale() if self.value() else queryset


@admin.register(Article)
class ArticleAdmin(IndexedAdmin):
    form = ArticleForm
    list_display = ("title", "state", "is_verified", "updated_at")
    ordering = ("-updated_at", "-pk")
    empty_text = _("Write or import answers to what customers ask, such as delivery and returns.")
    list_filter = ("status", AttentionFilter)
    search_fields = ("title", "body", "slug", "translated_title", "phrasings", "tags")
    actions = ("verify", "deprecate")
    list_before_template = "console/knowledge/overview.html"
    change_form_template = "console/knowledge/editor.html"
    warn_unsaved_form = True
    fieldsets = (
        (None, {"fields": ["title", "body", "phrasings", "status", "stale_on"]}),
        (_("In the other language"), {"fields": ["translated_title", "translated_body"], "classes": ["collapse"]}),
        (_("Details"), {"fields": ["description", "tags", "source_lines", "type", "slug"], "classes": ["collapse"]}),
    )

    class Media:
        css = {"all": ["console/knowledge/knowledge.css"]}
        js = ("console/knowledge/knowledge.js",)

    def get_urls(self) -> list[URLPattern]:
        own = [path(route, view, name=f"knowledge_article_{name}") for name, (route, view) in ROUTES.items()]
        return own + list(super().get_urls())

    def get_readonly_fields(self, request: HttpRequest, obj: Article | None = None) -> list[str]:
        return ["slug"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Article | None = None) -> bool:
        """Deleting takes the history too, so an article in use has to be deprecated first."""
        is_in_use = obj and obj.status == Article.Status.STABLE and not obj.is_sample
        return not is_in_use and super().has_delete_permission(request, obj)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        # Functions, which the template calls only if the page is shown.
        counts = {"gap_count": gaps.open_questions().count, "stale_count": staleness.going_stale().count}
        return super().changelist_view(request, counts)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], **options: Any) -> Any:
        if article := options.get("obj"):
            context |= {"linked": links.neighbours(article), "can_translate": has_provider()}
        return super().render_change_form(request, context, **options)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return reviewing.history(request, self.get_object(request, object_id))

    def save_model(self, request: HttpRequest, obj: Article, form: ArticleForm, change: bool) -> None:
        changes = form.changes()
        if obj.status == Article.Status.DRAFT and not form.verifies:
            messages.warning(request, _("This is still a draft. Set its status to Stable, and it answers customers."))
        if not change:
            obj.pk = articles.create(by=actor(request), **changes).pk
            obj.refresh_from_db()
            return
        articles.edit(obj, by=actor(request), **changes)
        if "body" in changes and "translated_body" not in changes and obj.translated_body:
            messages.warning(request, _("The answer changed and its translation did not. Check that they still agree."))

    def response_change(self, request: HttpRequest, obj: Article) -> Any:
        """“Verify and publish” sends the editor's form, so it is the text on screen that is verified."""
        if "_verify" not in request.POST:
            return super().response_change(request, obj)
        obj.refresh_from_db()
        return editing.verify(request, obj, body_on_screen=request.POST.get("body", ""))

    @admin.action(description=_("Verify and publish"), permissions=["change"])
    def verify(self, request: HttpRequest, queryset: QuerySet[Article]) -> None:
        done = [articles.verify(article, by=actor(request)) for article in queryset.exclude(body__regex=r"^\s*$")]
        messages.success(request, _("Verified: %(count)d. Any without an answer were left out.") % {"count": len(done)})

    @admin.action(description=_("Deprecate"), permissions=["change"])
    def deprecate(self, request: HttpRequest, queryset: QuerySet[Article]) -> None:
        done = [articles.edit(article, by=actor(request), status=Article.Status.DEPRECATED) for article in queryset]
        messages.success(request, _("No longer answering customers: %(count)d.") % {"count": len(done)})

    @display(description=_("Status"), ordering="status", label=STATE_COLOURS)  # type: ignore[untyped-decorator]
    def state(self, article: Article) -> tuple[str, Any]:
        if article.status == Article.Status.STABLE and article.is_stale:
            return "stale", _("Stale")
        return article.status, _("Sample") if article.is_sample else article.get_status_display()

    @admin.display(description=_("Verified"))
    def is_verified(self, article: Article) -> str:
        """No red cross: an article that nobody has verified still answers."""
        return "✓" if article.is_verified else "–"


@admin.register(Proposal)
class ProposalAdmin(ListingAdmin):
    """Proposals come under the permissions of articles."""

    def has_view_permission(self, request: HttpRequest, obj: Proposal | None = None) -> bool:
        return request.user.has_perm("knowledge.view_article")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("knowledge.delete_article")

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return reviewing.proposal_list(request)
