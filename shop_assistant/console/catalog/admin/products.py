from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, prefetch_related_objects
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.admin import TabularInline
from unfold.views import ChangeList

from catalog.models import Product, Shop, Variant
from catalog.writer import delete_products, refresh, set_published
from infrastructure.locks import Busy, Lock
from memory.knowledge.product_questions import unanswered_about
from shop_assistant.console.catalog.product_forms import ProductForm, VariantForm, VariantFormSet
from shop_assistant.console.pages import IndexedAdmin, View


class VariantInline(TabularInline):  # type: ignore[misc]
    model = Variant
    form = VariantForm
    formset = VariantFormSet
    fields = ("options", "sku", "price", "sale_price", "stock", "backorders")
    verbose_name_plural = _("prices and stock, a row for each size or colour")
    hide_title = True
    extra = 0
    min_num = 1
    per_page = 50

    class Media:
        css = {"all": ["console/catalog/catalog.css"]}


class StockFilter(admin.SimpleListFilter):
    title = _("stock")
    parameter_name = "stock"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("some", _("In stock")), ("none", _("Sold out"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Product]) -> QuerySet[Product]:
        in_stock = Exists(Variant.objects.filter(product=OuterRef("pk"), in_stock=True))
        return queryset.filter(in_stock if self.value() == "some" else ~in_stock) if self.value() else queryset


class ProductList(ChangeList):  # type: ignore[misc]
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        shop = Shop.current()
        prefetch_related_objects(list(self.result_list), Prefetch("variants", Variant.objects.priced()))
        for product in self.result_list:
            product.price_range = shop.price_range(variant.current_price for variant in product.variants.all())


def _between_imports(view: View, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
    if request.method != "POST":
        return view(request, *args, **kwargs)
    try:
        with transaction.atomic():
            Lock.PRODUCTS.take_soon()
            return view(request, *args, **kwargs)
    except Busy as busy:
        messages.warning(request, str(busy))
        return redirect(request.get_full_path())


@admin.register(Product)
class ProductAdmin(IndexedAdmin):
    form = ProductForm
    inlines = (VariantInline,)
    fieldsets = (
        (None, {"fields": ("title", "description", "specifications", ("category", "brand"), "tags", "published")}),
        (_("Picture, link and code"), {"fields": ("image", "url", "handle"), "classes": ("collapse",)}),
    )
    list_display = ("title", "category", "price", "stock", "published")
    list_filter = ("published", StockFilter)
    list_before_template = "console/catalog/import_link.html"
    change_form_before_template = "console/catalog/product_questions.html"
    list_per_page = 50
    search_fields = ("title", "brand", "category", "handle")
    ordering = ("-updated_at", "-pk")
    actions = ("publish", "hide")

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ProductList]:
        return ProductList

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Product], search_term: str) -> Any:
        found, _may_repeat = super().get_search_results(request, queryset, search_term)
        by_sku = Q(pk__in=Variant.objects.filter(sku__iexact=search_term.strip()).values("product"))
        return found | queryset.filter(by_sku) if search_term.strip() else found, False

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return _between_imports(super().changelist_view, request, *args, **kwargs)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context["questions"] = unanswered_about(context["original"]) if context["original"] else []
        return super().render_change_form(request, context, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return _between_imports(super().delete_view, request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Product, form: ProductForm, change: bool) -> None:
        obj.save(update_fields=form.changed_data if change else None)

    def save_related(self, request: HttpRequest, form: ProductForm, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        refresh(form.instance)

    def delete_model(self, request: HttpRequest, obj: Product) -> None:
        delete_products(Product.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Product]) -> None:
        delete_products(queryset)

    @admin.display(description=_("price"))
    def price(self, product: Any) -> str:
        return str(product.price_range or gettext("No price"))

    @admin.display(description=_("stock"))
    def stock(self, product: Product) -> str:
        available = [variant for variant in product.variants.all() if variant.in_stock]
        if not available:
            return gettext("Sold out")
        counts = [variant.stock or 0 for variant in available]
        return str(sum(counts)) if min(counts) > 0 else gettext("In stock")

    @admin.action(description=_("Offer the selected products"), permissions=["change"])
    def publish(self, request: HttpRequest, selected: QuerySet[Product]) -> None:
        self._set_published(request, selected, published=True)

    @admin.action(description=_("Hide the selected products"), permissions=["change"])
    def hide(self, request: HttpRequest, selected: QuerySet[Product]) -> None:
        self._set_published(request, selected, published=False)

    def _set_published(self, request: HttpRequest, selected: QuerySet[Product], *, published: bool) -> None:
        count = set_published(selected, published=published)
        self.message_user(request, gettext("Products changed: %(count)d") % {"count": count})
