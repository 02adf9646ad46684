from collections import defaultdict
from collections.abc import Iterable

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from catalog.models import Product, Shop, Variant
from catalog.records import SHEET, BadInput, ProductRecord, Refused, Skipped
from catalog.search import advance_revision, index_products
from catalog.traits import product_traits, traits_version
from catalog.variant_traits import variant_traits
from catalog.writer.changes import batches, save_all
from catalog.writer.merging import Merge, merge_product, merge_variants
from catalog.writer.report import MAX_LISTED, Report
from catalog.writer.stock import held_stock
from infrastructure.locks import Lock
from infrastructure.workers import wake


@transaction.atomic
def write_products(
    records: Iterable[ProductRecord | Skipped],
    *,
    retire_missing: bool = False,
    remove_samples: bool = False,
    is_sample: bool = False,
    preview: bool = False,
) -> Report:
    """Add and update products, a batch at a time: all of them or, on `BadInput`, none."""
    if not preview:
        Lock.PRODUCTS.take()
    report = Report()
    seen: set[str] = set()
    for batch in batches(records, report):
        merges = _merge_batch(batch, seen, report, is_sample=is_sample)
        if not preview and not report.mistakes:
            _save([result for result in merges if result.is_changed])
    if report.added + report.changed + report.unchanged:
        if remove_samples:
            _remove_samples(seen, report, preview=preview)
        if retire_missing:
            _retire_missing(seen, report, preview=preview)
    if not preview and (report.added or report.changed):
        wake("catalog.tasks.catch_up")
    return report


@transaction.atomic
def refresh(product: Product) -> None:
    """Make a product that was edited by hand answerable at once. It is the shop's own from now on."""
    Lock.PRODUCTS.take()
    product.is_sample = product.retired = False
    product.save(update_fields=["is_sample", "retired", "updated_at"])
    recompute([product])
    wake("catalog.tasks.catch_up")


@transaction.atomic
def set_published(products: QuerySet[Product], *, published: bool) -> int:
    """Offer or hide products by hand, and count them. They are the shop's own from now on."""
    Lock.PRODUCTS.take()
    count = products.update(published=published, retired=False, is_sample=False)
    advance_revision()
    return count


@transaction.atomic
def delete_products(products: QuerySet[Product]) -> None:
    Lock.PRODUCTS.take()
    deleted, _by_model = products.delete()
    if deleted:
        advance_revision()


def recompute(products: list[Product]) -> None:
    """Bring all that is derived from these products up to date."""
    by_id = {product.pk: product for product in products}
    variants = list(Variant.objects.filter(product__in=products))
    for variant in variants:
        variant.product = by_id[variant.product_id]
    _set_traits(products, variants)
    Product.objects.bulk_update(products, ["traits", "traits_version"], batch_size=100)
    Variant.objects.bulk_update(variants, ["traits"], batch_size=100)
    index_products(products)


def _merge_batch(records: list[ProductRecord], seen: set[str], report: Report, *, is_sample: bool) -> list[Merge]:
    ids = [record.external_id for record in records if record.external_id]
    stored = list(Product.objects.filter(Q(handle__in=[record.handle for record in records]) | Q(external_id__in=ids)))
    by_handle = {product.handle: product for product in stored}
    by_id = {(product.source, product.external_id): product for product in stored if product.external_id}
    variants = defaultdict(list)
    for variant in Variant.objects.filter(product__in=stored):
        variants[variant.product_id].append(variant)
    held, shop, merges = held_stock() if stored else {}, Shop.current(), []
    for record in records:
        namesake = by_handle.get(record.handle)
        product = by_id.get((record.source or "", record.external_id or "")) or namesake or Product()
        # Renamed to the handle of a deleted product that is still stored, or named by nothing but its id.
        if (namesake and namesake != product) or (product.pk and record.handle == f"id:{record.external_id}"):
            record.handle = product.handle
        sample = product.pk if product.is_sample and not is_sample and record.source == SHEET else None
        if sample:
            # A sheet keeps the fields that it does not give, and a sample's sizes and ingredients are invented.
            product = Product()
        handles = {record.handle, product.handle} - {""}
        try:
            if not seen.isdisjoint(handles):
                raise BadInput(_("The product “%(handle)s” is listed twice.") % {"handle": record.handle}, record.place)
            seen |= handles
            result = merge_product(record, product, is_sample=is_sample)
            result.replaced_sample = sample
            merge_variants(result, record, variants[product.pk], held, report)
        except BadInput as error:
            report.skip(Refused("", str(error)))
            continue
        if product.pk or result.variant_count or not record.variants:
            _count(result, report, shop)
            merges.append(result)
    return merges


def _count(result: Merge, report: Report, shop: Shop) -> None:
    report.variants += result.variant_count
    if not result.product.pk:
        report.add(result.product.title, _prices(result.changed_variants, shop) if report.added < MAX_LISTED else "")
    elif result.is_changed:
        report.change(result.product.title, result.differences or [_("details")])
    else:
        report.unchanged += 1


def _prices(variants: list[Variant], shop: Shop) -> str:
    prices = shop.price_range(variant.price for variant in variants)
    sale = shop.price_range(each.sale_price for each in variants if each.sale_price and each.sale_price < each.price)
    return f"{prices} ({_('sale price')} {sale})" if sale else prices


def _save(merges: list[Merge]) -> None:
    reworded = [result.product for result in merges if result.needs_indexing]
    variants = [variant for result in merges for variant in result.changed_variants]
    _set_traits(reworded, variants)
    if samples := [result.replaced_sample for result in merges if result.replaced_sample]:
        delete_products(Product.objects.filter(pk__in=samples))
    save_all(Product, [result.product for result in merges])
    Variant.objects.filter(pk__in=[variant.pk for result in merges for variant in result.removed_variants]).delete()
    for variant in variants:
        variant.product_id = variant.product.pk
    save_all(Variant, variants)
    if reworded:
        index_products(reworded)


def _set_traits(products: list[Product], variants: list[Variant]) -> None:
    version = traits_version()
    for product in products:
        product.traits, product.traits_version = product_traits(product), version
    for variant in variants:
        variant.traits = variant_traits(variant)


def _remove_samples(seen: set[str], report: Report, *, preview: bool) -> None:
    samples = Product.objects.filter(is_sample=True).values_list("handle", flat=True)
    handles = set(samples) - seen
    report.samples_removed = len(handles)
    if handles:
        # Otherwise real products would be sold under the demo's invented policies.
        remove_the_rest = import_string(settings.SAMPLE_REMOVER)
        report.sample_articles_removed, report.sample_shoppers_removed = remove_the_rest(preview=preview)
    seen |= handles
    if not preview:
        delete_products(Product.objects.filter(handle__in=handles))


def _retire_missing(seen: set[str], report: Report, *, preview: bool) -> None:
    published = Product.objects.filter(published=True).values_list("pk", "handle", "title")
    for batch in batches((row for row in published.iterator() if row[1] not in seen), report):
        report.retired += len(batch)
        for _pk, _handle, title in batch:
            report.describe(title, _("hidden"))
        if not preview:
            missing = Product.objects.filter(pk__in=[row[0] for row in batch])
            missing.update(published=False, retired=True, updated_at=timezone.now())
            advance_revision()
