from benchmarks.scale import exports
from catalog.importers import import_orders, import_products
from catalog.models import Order, Product


def test_the_made_up_exports_import_whole(db, tmp_path):
    exports.write_products(tmp_path / "products.csv", 20)
    exports.write_orders(tmp_path / "orders.csv", 5, products=20)
    import_products(tmp_path / "products.csv")
    import_orders(tmp_path / "orders.csv")
    assert Product.objects.filter(variants__price__gt=0).distinct().count() == 20
    assert Order.objects.count() == 5
