"""Whatever order updates come in, each changes the fields that it gives and nothing else."""

import csv
import io
from datetime import UTC, datetime, timedelta
from importlib import import_module
from itertools import count

import pytest
from django.apps import apps
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catalog.models import Product, Variant
from catalog.writer import refresh
from sales.stock import return_stock

pytestmark = pytest.mark.django_db

EXPORT = """\
Handle,Title,Body (HTML),Vendor,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,\
Variant Inventory Qty,Variant Price,Allergens (product.metafields.custom.allergens)
cake,Cake,Rich,Baan,Size,S,C-S,shopify,5,200,peanuts
cake,,,,,M,C-M,shopify,5,200,
"""
VALUES = {
    "description": st.sampled_from(["Soft", "Sweet"]),
    "brand": st.sampled_from(["Mali", "Niran"]),
    "allergens": st.sampled_from(["eggs", "milk"]),
    "price": st.integers(200, 300),
    "sale_price": st.integers(100, 199),
    "stock": st.integers(0, 9),
}
FIELDS_GIVEN = {
    "sheet": list(VALUES),
    "export": ["description", "brand", "allergens", "price", "stock"],
    "webhook": ["description", "brand", "price", "stock"],
    "api": list(VALUES),
    "edit": list(VALUES),
}
UPDATES = st.sampled_from(list(FIELDS_GIVEN)).flatmap(
    lambda source: st.tuples(
        st.just(source), st.fixed_dictionaries({}, optional={name: VALUES[name] for name in FIELDS_GIVEN[source]})
    )
)
OF_VARIANT = ("price", "sale_price", "stock")
MINUTES = count()


def stored():
    cake = Product.objects.get()
    small, medium = cake.variants.all()
    return {
        "description": cake.description,
        "brand": cake.brand,
        "allergens": cake.specifications["Allergens"],
        **{name: getattr(small, name) for name in OF_VARIANT},
        "the rest": (cake.title, cake.published, cake.source, small.pk, small.sku, small.options),
        "other size": Variant.objects.values("pk", "sku", "options", *OF_VARIANT).get(pk=medium.pk),
    }


def named(values, **names):
    return {name: values[field] for field, name in names.items() if field in values}


def as_csv(*rows):
    text = io.StringIO()
    sheet = csv.DictWriter(text, list(rows[0]))
    sheet.writeheader()
    sheet.writerows(rows)
    return text.getvalue()


@pytest.fixture
def update(import_text, deliver, api):
    def sheet(values):
        columns = named(values, allergens="Allergens", **{name: name for name in VALUES if name != "allergens"})
        rows = [{"sku": "C-S", "name": "", **columns}, {"sku": "C-M", "name": "", "cost": 1}, {"sku": "Total"}]
        report = import_text(as_csv({"cost": 1, **rows[0]}, *rows[1:]))
        assert (report.variants, report.skipped) == (2, 1)

    def export(values):
        names = {"allergens": "Allergens (product.metafields.custom.allergens)", "description": "Body (HTML)"}
        columns = named(values, brand="Vendor", price="Variant Price", stock="Variant Inventory Qty", **names)
        import_text(as_csv({"Handle": "cake", "Variant SKU": "C-S", **columns}))

    def webhook(values):
        small = {"id": 1, "option1": "S", **named(values, price="price", stock="inventory_quantity")}
        at = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=next(MINUTES))
        cake = {"id": 7, "handle": "cake", "updated_at": at.isoformat(), "options": [{"name": "Size"}]}
        cake |= {
            "variants": [small, {"id": 2, "option1": "M"}],
            **named(values, description="body_html", brand="vendor"),
        }
        deliver("shopify", "products/update", cake)

    def by_api(values):
        prices = dict(Variant.objects.values_list("sku", "price"))
        variants = [{"sku": sku, "price": str(price)} for sku, price in prices.items()]
        variants[0] |= {name: values[name] for name in OF_VARIANT if name in values}
        cake = named(values, description="description", brand="brand")
        api.put("products/cake", cake | {"variants": variants, "specifications": named(values, allergens="Allergens")})

    def edit(values):
        cake = Product.objects.get()
        specifications = cake.specifications | named(values, allergens="Allergens")
        Product.objects.update(specifications=specifications, **named(values, description="description", brand="brand"))
        Variant.objects.filter(sku="C-S").update(**{name: values[name] for name in OF_VARIANT if name in values})
        refresh(Product.objects.get())

    return {"sheet": sheet, "export": export, "webhook": webhook, "api": by_api, "edit": edit}


@settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(UPDATES, min_size=2, max_size=6))
def test_an_update_changes_only_the_fields_it_gives(import_text, update, updates):
    with transaction.atomic():
        import_text(EXPORT)
        for source, values in updates:
            expected = stored() | values
            if source in ("export", "webhook") and "price" in values:
                # Shopify's price is what is paid there, so it includes the sale too.
                expected["sale_price"] = None
            update[source](values)
            assert stored() == expected
        transaction.set_rollback(True)


def test_a_count_includes_what_an_unpaid_order_holds(bill, import_text):
    bill.status = "awaiting_payment"
    bill.save()
    line = bill.lines.get()
    import_text(f"sku,stock\n{line.variant.sku},5")
    assert Variant.objects.get().stock == 5 - line.quantity
    return_stock(bill)
    assert Variant.objects.get().stock == 5


def test_ingredients_that_an_older_version_stored_become_specifications(make_product):
    make_product(source="shopify", description="Note: rich\nSweet.\nAllergens: peanuts\nWeight: 2 kg")
    import_module("catalog.migrations.0010_details_to_specifications").copy_details(apps, None)
    assert Product.objects.get().specifications == {"Allergens": "peanuts"}
