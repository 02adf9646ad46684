import pytest

from catalog.query import Query
from catalog.selection import select


@pytest.fixture
def found(make_product):
    make_product("Laptop Stand", category="Accessories")
    make_product("Running Shoes", category="Shoes")
    make_product("First Aid Kit")
    make_product("Blue Ox Energy Drink", category="Drinks")
    make_product("Crème Brûlée Mix")
    make_product("Garden Trellis", category="Trellis")
    make_product("HATARI พัดลมตั้งโต๊ะ 16 นิ้ว", handle="fan", category="พัดลม", brand="HATARI")
    make_product("HATARI ใบพัดลม 16 นิ้ว", handle="blade", category="พัดลม", brand="HATARI")
    make_product("เตาอบไฟฟ้า 32 ลิตร พัดลมกระจายความร้อน", handle="oven", category="เตาอบ")
    make_product("SAMSUNG ตู้เย็น 2 ประตู", handle="samsung", brand="SAMSUNG")
    make_product("HAIER ตู้เย็น 1 ประตู", handle="haier", brand="HAIER")
    make_product("รางโทรศัพท์ 2 เมตร", handle="duct")
    make_product("TOA สีน้ำทาภายใน", handle="paint", category="สี", brand="TOA")
    make_product("DOS ถังบำบัดน้ำเสีย", handle="tank", brand="DOS")
    return lambda name, **more: [offer.product.handle for offer in select(Query(name, **more)).offers]


def test_a_part_or_accessory_is_not_the_thing(found):
    assert found("laptops") == found("shoe rack") == found("ชั้นวางรองเท้า") == found("hearing aids") == []
    assert found("โทรศัพท์") == []
    assert found("laptop stand") == ["laptop-stand"]
    assert found("พัดลม") == found("fans") == ["fan"]
    assert found("ใบพัดลม") == ["blade"]


def test_typos_joined_brands_accents_and_codes_are_found(found):
    assert found("blueox") == ["blue-ox-energy-drink"]
    assert found("creme brulee") == ["crème-brûlée-mix"]
    assert found("trelis") == found("garden-trellis-1") == ["garden-trellis"]
    assert found("ตู้เย็นซัมซุง") == ["samsung"]


def test_free_of_something_is_not_a_request_for_it(found, make_product):
    make_product("Peanut Cookies")
    make_product("Oat Cookies")
    assert found("peanut-free cookies") == found("คุกกี้ไม่มีถั่วลิสง") == ["oat-cookies"]


def test_the_container_that_is_counted_is_not_what_is_wanted(found):
    assert found("ขอสี 1 ถัง", is_sentence=True) == found("สี 1 ถัง") == ["paint"]
