from catalog.query import Query
from catalog.selection import select


def titles(name):
    return sorted(offer.product.title for offer in select(Query(name)).offers)


def test_a_kind_is_found_under_any_of_its_names(make_product):
    make_product("7-in-1 USB-C Hub")
    make_product("Hub Cap USB Light")
    assert titles("ฮับ") == ["7-in-1 USB-C Hub"]


def test_a_category_shows_what_a_word_is_in_the_other_language(make_product):
    make_product("คาโป้อะลูมิเนียม", category="Capo")
    make_product("Spring Capo", category="Capo")
    make_product("ลูกประคบสมุนไพร", category="Spa")
    make_product("Home Spa Gift Set", category="Spa")
    assert titles("คาโป้") == ["Spring Capo", "คาโป้อะลูมิเนียม"]
    assert titles("ลูกประคบ") == ["ลูกประคบสมุนไพร"]


def test_a_title_that_is_partly_understood_is_offered_as_a_guess(make_product):
    make_product("วงล้อแฮมสเตอร์ไร้เสียง")
    selection = select(Query("hamster wheel"))
    assert (len(selection.offers), selection.is_exact) == (1, False)
    assert titles("bird cage") == []
