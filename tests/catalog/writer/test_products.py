import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog import search
from catalog.models import Product, Variant
from catalog.writer import refresh

pytestmark = pytest.mark.django_db

HEADER = "sku,name,price\n"


def published():
    return set(Product.objects.filter(published=True).values_list("handle", flat=True))


def test_only_what_changed_is_written_and_only_changed_text_is_embedded(import_text):
    import_text(HEADER + "A,Tea,10\nB,Milk,10\nC,Rice,10")
    search.embed_pending_products()
    untouched = Product.objects.get(handle="C").updated_at
    report = import_text(HEADER + "A,Tea,12\nB,Oat milk,10\nC,Rice,10")
    assert report.changes == ["Tea: price 10.00 → 12.00", "Oat milk: title"]
    assert (search.pending_count(), Product.objects.get(handle="C").updated_at) == (1, untouched)
    assert search.rank("oat", limit=1)[0].product_id == Product.objects.get(handle="B").pk


def test_a_preview_reports_the_same_and_changes_nothing(import_text, make_product):
    import_text(HEADER + "A,Tea,10\nB,Milk,10")
    make_product("Sample", is_sample=True)
    before = [*Product.objects.values(), *Variant.objects.values()]
    preview = import_text(HEADER + "A,Tea,12\nC,Rice,5", preview=True, retire_missing=True)
    assert [*Product.objects.values(), *Variant.objects.values()] == before
    assert preview == import_text(HEADER + "A,Tea,12\nC,Rice,5", retire_missing=True)


def test_missing_products_are_retired_only_when_asked_and_can_come_back(import_text):
    import_text(HEADER + "A,Tea,10\nB,Milk,10\nC,Rice,10")
    import_text(HEADER + "A,Tea,10")
    assert published() == {"A", "B", "C"}
    import_text(HEADER + "A,Tea,10\nC,Rice,", retire_missing=True)
    assert published() == {"A", "C"}
    Product.objects.filter(handle="A").update(published=False)
    import_text(HEADER + "A,Tea,10\nB,Milk,10")
    assert published() == {"B", "C"}


def test_a_real_import_removes_the_samples_that_nobody_edited(import_text, make_product):
    make_product("Untouched", is_sample=True)
    refresh(make_product("Edited", is_sample=True))
    report = import_text(HEADER + "A,Tea,10")
    assert published() == {"edited", "A"}
    assert "Sample products removed: 1." in report.summary()


def test_a_variant_keeps_its_row_and_one_that_is_gone_is_removed(make_product):
    medium = make_product(options={"Size": ["S", "M"]}).variants.last()
    assert make_product(options={"Size": ["m"]}).variants.get() == medium


def test_a_renamed_handle_is_the_same_product(make_product):
    assert make_product(handle="old", external_id="5") == make_product(handle="new", external_id="5")


def test_queries_do_not_grow_with_the_rows(import_text):
    def queries(rows, prefix):
        with CaptureQueriesContext(connection) as captured:
            import_text(HEADER + "".join(f"{prefix}{n},Tea {n},10\n" for n in range(rows)))
        return len(captured)

    queries(1, "warm")
    assert queries(2, "few") == queries(200, "many")


def test_a_rename_onto_a_taken_handle_leaves_no_stale_twin(make_product):
    make_product(handle="taken", external_id="4", published=False)
    make_product(handle="old", external_id="5", price=100)
    make_product(handle="taken", external_id="5", price=120)
    assert [variant.price for variant in Variant.objects.for_sale()] == [120]


def test_a_sheets_product_inherits_nothing_from_a_sample_of_the_same_name(import_text, make_product):
    make_product("Tee", is_sample=True, description="Invented", options={"Size": ["S", "M"]})
    import_text("name,size,price\nTee,M,90")
    assert list(Variant.objects.values_list("options", "product__description")) == [({"Size": "M"}, "")]
