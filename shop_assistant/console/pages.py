"""What the console's own pages share, beside those that the admin generates."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_stubs_ext import StrOrPromise
from unfold.admin import ModelAdmin

from shop_assistant.console.stale_forms import KeepsNewerChanges

View = Callable[..., HttpResponse]


def needs(permission: str) -> Callable[[View], View]:
    """Anyone who is not staff is sent to sign in, and staff without the permission are refused."""
    return lambda view: admin.site.admin_view(permission_required(permission, raise_exception=True)(view))


def page(permission: str) -> Callable[[View], View]:
    return lambda view: needs(permission)(require_safe(view))


def button(permission: str) -> Callable[[View], View]:
    return lambda view: needs(permission)(require_POST(view))


def render_page(request: HttpRequest, template: str, title: StrOrPromise, **context: Any) -> HttpResponse:
    return render(request, template, {**admin.site.each_context(request), "title": title, **context})


def member(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


class IndexedAdmin(KeepsNewerChanges, ModelAdmin):  # type: ignore[misc]
    """For records that take search index rows with them, which mean nothing to whoever confirms a deletion."""

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        _all_rows, _counts, permissions_needed, protected = super().get_deleted_objects(objs, request)
        return [str(obj) for obj in objs], {self.opts.verbose_name_plural: len(objs)}, permissions_needed, protected


class ListingAdmin(ModelAdmin):  # type: ignore[misc]
    """A list that cannot be edited. Its rows lead to the page named by `row_page`."""

    row_page = ""
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if self.row_page and object_id.isdecimal():
            return redirect(self.row_page, get_object_or_404(self.model, pk=object_id).pk)
        return super().change_view(request, object_id, *args, **kwargs)
