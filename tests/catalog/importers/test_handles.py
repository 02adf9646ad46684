import pytest

from catalog.models import Product, Variant

pytestmark = pytest.mark.django_db


def catalogue():
    return {p.handle: [(v.sku, str(v), v.price, v.stock) for v in p.variants.all()] for p in Product.objects.all()}


@pytest.mark.parametrize("sku", ["HT01", ""])
def test_a_product_added_by_hand_is_updated(import_text, make_product, sku):
    make_product("Straw Hat", variants=[{"sku": sku}])
    import_text("sku,name,price\nHT01,Straw Hat,260")
    assert catalogue() == {"straw-hat": [("HT01", "", 260, None)]}


@pytest.mark.parametrize("name", ["Tee", ""])
def test_a_sku_for_each_size_is_one_product(import_text, name):
    sheet = f"sku,name,size,price\nT-S,Tee,S,90\nT-M,{name},M,95"
    import_text(sheet)
    assert catalogue() == {"T-S": [("T-S", "S", 90, None), ("T-M", "M", 95, None)]}
    assert import_text(sheet).unchanged == 1


def test_namesakes_in_the_same_size_stay_apart(import_text):
    import_text("sku,name,size,price\nA,Tee,S,90\nB,Tee,S,95\nB,Tee,M,95\nC,Cap,,5\nD,Cap,,6")
    assert {handle: len(variants) for handle, variants in catalogue().items()} == {"A": 1, "B": 2, "C": 1, "D": 1}


def test_a_row_changes_only_its_own_variant_and_a_new_size_joins_the_others(import_text):
    import_text("sku,name,size,price,stock\nT-S,Tee,S,90,1\nT-M,Tee,M,95,1")
    import_text("sku,name,stock,status\nT-M,Tee (M),7,\nT-S,Tee (S),,hidden")
    import_text("sku,name,size,price\nT-L,Tee,L,99\nT-M,Tee,M,96")
    assert catalogue() == {"T-S": [("T-S", "S", 90, 0), ("T-M", "M", 96, 7), ("T-L", "L", 99, None)]}
    assert Variant.objects.for_sale().filter(product__title="Tee").count() == 2


def test_sizes_that_are_stored_as_products_are_not_duplicated(import_text, make_product):
    for size in "SM":
        make_product("Tee", handle=size, variants=[{"sku": size, "options": {"Size": size}}])
    assert import_text("sku,name,size,price\nS,Tee,S,90\nM,Tee,M,95").changed == 2
    assert Variant.objects.count() == 2


def test_a_feeds_group_makes_one_product(import_text):
    import_text("id,title,price,item_group_id,size\n1,Tee - S,90,TEE,S\n2,Tee - M,90,TEE,M")
    assert list(Product.objects.values_list("handle", "title")) == [("TEE", "Tee")]
