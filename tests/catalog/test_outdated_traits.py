from catalog.models import Product, ProductEntry, Variant
from catalog.outdated_traits import outdated_products, recompute_outdated


def derived():
    fields = ("traits", "variants__traits", "entry__name_terms")
    return list(Product.objects.order_by("pk").values_list(*fields))


def test_an_upgrade_rewrites_only_the_products_that_it_changes(make_product):
    same, *changed = [make_product(f"Shirt {number}", options={"Size": ["M"]}) for number in range(5)]
    right, revision = derived(), same.entry.revision
    Product.objects.update(traits_version="older")
    Product.objects.filter(pk=changed[0].pk).update(traits=[])
    Variant.objects.filter(product=changed[1]).update(traits=[])
    ProductEntry.objects.filter(product=changed[2]).update(name_terms="")
    ProductEntry.objects.filter(product=changed[3]).delete()
    assert recompute_outdated() == 5
    assert not outdated_products()
    assert derived() == right
    assert ProductEntry.objects.get(product=same).revision == revision
