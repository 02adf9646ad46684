from datetime import timedelta
from decimal import Decimal
from itertools import product

from django.utils import timezone

from catalog.models import Variant
from catalog.prices import prices_for_sale, variants_for_sale


def test_plain_sql_and_the_queryset_agree_on_every_sale_and_stock(make_product):
    times = [None, timezone.now() - timedelta(days=1), timezone.now() + timedelta(days=1)]
    Variant.objects.bulk_create(
        Variant(product=listed, price=price, sale_price=sale, sale_starts_at=starts, sale_ends_at=ends, stock=stock)
        for listed in (make_product("Shirt", options={"Size": ["M"]}), make_product("Hat", published=False))
        for price, sale, starts, ends, stock in product([0, 100], [None, 0, 80, 120], times, times, [None, 0, 2])
    )
    ids, expected = list(Variant.objects.values_list("pk", flat=True)), Variant.objects.for_sale()
    assert {variant.current_price for variant in expected} == {Decimal(80), Decimal(100), Decimal(590)}
    assert prices_for_sale(ids) == {each.pk: (each.current_price, each.price) for each in expected}
    assert [(each.pk, each.current_price, each.options, each.product.title) for each in variants_for_sale(ids)] == [
        (each.pk, each.current_price, each.options, "Shirt") for each in expected
    ]
