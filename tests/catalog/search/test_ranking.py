import pytest

from catalog.models import Product
from catalog.search import embed_pending_products, rank, ranking
from catalog.search.matching import match
from catalog.search.word_index import current_index
from tests.fixtures.model_server import refuses


@pytest.fixture
def products(make_product):
    make_product("Linen Shirt", options={"Colour": ["Navy", "White"]})
    make_product("Road Running Shoes", variants=[{"sku": "TR-204-M"}])
    make_product("Oak Countertop")
    make_product("Kitchen Faucet RL6200")
    make_product("Kitchen Faucet RL6300")
    make_product("Paint Bucket 5 gal. with 2 Handles")
    make_product("Paint Bucket 2 gal. with 5 Handles")
    make_product("Foot Balm", description="Softens dry, cracked heels overnight.")
    make_product("Folding Umbrella")
    make_product("กาแฟเย็นพร้อมดื่ม")
    make_product("สว่านไร้สาย")


def titles(query, limit=1, **options):
    return [Product.objects.get(pk=hit.product_id).title for hit in rank(query, limit=limit, **options)]


BY_WORDS = {
    "shirts": "Linen Shirt",
    "navy": "Linen Shirt",
    "umbrela": "Folding Umbrella",
    "counter top": "Oak Countertop",
    "kitchenfaucet rl-6300": "Kitchen Faucet RL6300",
    "faucet rl6200": "Kitchen Faucet RL6200",
    "do you have tr204m?": "Road Running Shoes",
    "TR-204": "Road Running Shoes",
    "two gallon bucket": "Paint Bucket 2 gal. with 5 Handles",
    "something for cracked heels": "Foot Balm",
    "มีกาแฟไหมคะ": "กาแฟเย็นพร้อมดื่ม",
    "รองเท้าวิ่ง": "Road Running Shoes",
    "สว่านไรสาย": "สว่านไร้สาย",
    "iced coffee": "กาแฟเย็นพร้อมดื่ม",
}


def test_products_are_found_by_words_before_and_after_their_vectors_come(products):
    expected = {query: [title] for query, title in BY_WORDS.items()}
    assert {query: titles(query) for query in BY_WORDS} == expected
    embed_pending_products()
    assert {query: titles(query) for query in BY_WORDS} == expected


def test_meaning_finds_what_shares_no_word(products):
    embed_pending_products()
    assert titles("protection from rain") == ["Folding Umbrella"]


def test_coverage_tells_a_match_from_the_merely_nearest(products):
    embed_pending_products()
    coverages = [rank(query, limit=1)[0].coverage for query in ("linnen shirt", "linen zeppelin", "zeppelin")]
    assert coverages == [1, 0.5, 0]


def test_filters_apply_before_the_cut(make_product, monkeypatch):
    monkeypatch.setattr(ranking, "SHORTLIST_BY_WORDS", 2)
    for number in range(10):
        make_product(f"Shirt {number}")
    make_product("Long heavy checked flannel shirt", brand="Wanted")
    assert titles("shirt", 2, among=Product.objects.filter(brand="Wanted")) == ["Long heavy checked flannel shirt"]


def test_drafts_are_not_found(make_product):
    make_product("Linen Shirt", published=False)
    embed_pending_products()
    assert titles("linen shirt") == []


def test_search_goes_on_when_the_model_changes_or_fails(products, use_endpoint):
    embed_pending_products()
    server = use_endpoint()
    assert titles("umbrella") == ["Folding Umbrella"]
    server.default = refuses(500)
    assert titles("shirt") == ["Linen Shirt"]


@pytest.mark.parametrize("query", ["", "the", "?!", "\x00\ud800", "ก" * 20_000, "1/2 " * 500], ids=range(6))
def test_any_query_gets_an_answer(products, query):
    assert len(rank(query, limit=3)) <= 3


def test_typos_are_mended_but_not_real_words(products):
    assert match("faucte shirts skirt zeppelin", current_index()).terms == ["faucet", "shirt", "skirt", "zeppelin"]
