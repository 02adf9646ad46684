from catalog.models import Variant
from sales.cart import add_to_cart, read_cart, set_quantity


def test_quantities_add_up_as_far_as_stock_allows(shopper, make_product):
    variant = make_product(stock=3).variants.get()
    assert [add_to_cart(shopper, variant, 2) for _ in range(2)] == [2, 1]
    assert set_quantity(shopper, variant, 0) == 0
    assert read_cart(shopper).lines == []


def test_price_and_stock_are_read_afresh(shopper, make_product, django_assert_num_queries):
    small, medium = make_product(stock=5, options={"Size": ["S", "M"]}).variants.all()
    for variant in (small, medium):
        add_to_cart(shopper, variant, 4)
    Variant.objects.filter(pk=small.pk).update(stock=2, sale_price=100)
    Variant.objects.filter(pk=medium.pk).update(stock=0)
    with django_assert_num_queries(1):
        cart = read_cart(shopper)
    assert (cart.total, [line.variant for line in cart.dropped]) == (200, [medium])


def test_what_is_not_for_sale_cannot_be_added(shopper, make_product):
    products = [
        make_product("Draft", published=False),
        make_product("Unpriced", price=0),
        make_product("Gone", stock=0),
    ]
    assert [add_to_cart(shopper, product.variants.get(), 1) for product in products] == [0, 0, 0]
