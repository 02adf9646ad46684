from catalog.search import rank, word_index
from catalog.search.spelling import closest
from catalog.search.word_index import current_index


def test_edits_are_searchable_at_once(make_product):
    make_product("Walnut Stool", handle="seat")
    assert rank("walnut", limit=1)
    make_product("Rattan Stool", handle="seat")
    assert not rank("walnut", limit=1)
    assert len(rank("rattan stool", limit=5)) == 1


def test_a_deleted_product_and_its_words_go(make_product):
    sample = make_product("Zephyr Stool")
    make_product("Rattan Chair")
    assert closest("zephir", current_index()) == "zephyr"
    sample.delete()
    assert not rank("zephyr", limit=1)
    make_product("Oak Table")
    assert closest("zephir", current_index()) is None


def test_a_change_of_price_reads_nothing_again(make_product):
    make_product("Walnut Stool", price=100)
    before = current_index()
    make_product("Walnut Stool", price=200)
    assert current_index() is before


def test_the_index_is_dropped_only_after_a_spell_without_use(make_product):
    make_product("Linen Shirt")
    held = word_index.current_index()
    word_index.drop_unused_index()
    assert word_index.current_index() is held
    word_index.drop_unused_index()
    word_index.drop_unused_index()
    assert word_index.current_index() is not held
    assert word_index.current_index().frequency("linen")
