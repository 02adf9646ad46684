from catalog import candidates
from catalog.selection import select
from catalog.wishes import Need, Wish

SIZE_L = Need("L", any_of={"size:l"}, about=({"sized:letter"},))


def offered(selection):
    return {offer.product.title: [str(variant) for variant in offer.variants] for offer in selection.offers}


def shirts(**more):
    return Wish("shirt", kinds={"is:shirt"}, **more)


def test_only_variants_that_are_for_sale_and_fit_are_offered(make_product):
    make_product("Linen Shirt", options={"Size": ["M", "L"]})
    make_product("Oxford Shirt", variants=[{"options": {"Size": "L"}, "stock": 0}, {"options": {"Size": "M"}}])
    make_product("Draft Shirt", options={"Size": ["L"]}, published=False)
    make_product("Unpriced Shirt", options={"Size": ["L"]}, price=0)
    assert offered(select(shirts(needs=[SIZE_L]))) == {"Linen Shirt": ["L"]}


def test_a_need_that_cannot_be_met_is_named_and_the_offer_marked(make_product):
    make_product("Linen Shirt", options={"Size": ["M"]})
    selection = select(shirts(needs=[SIZE_L]))
    assert selection.unmet == ["L"]
    assert [offer.nearest for offer in selection.offers] == [True]


def test_an_avoidance_is_never_relaxed(make_product):
    make_product("Merino Shirt")
    no_wool = Need("wool", none_of={"risk:wool"})
    selection = select(shirts(musts=[no_wool]))
    assert (selection.offers, selection.left_out) == ([], [no_wool])


def test_an_allergen_that_the_glossary_lacks_is_looked_for_as_text(make_product):
    make_product("Ramie Shirt")
    make_product("Plain Shirt", description="Cotton, and ramie-free.")
    make_product("Blend Shirt", description="Cotton with a little Ramie.")
    assert list(offered(select(shirts(shunned_words=["ramie"])))) == ["Plain Shirt"]


def test_a_like_puts_a_product_first_and_hides_nothing(make_product):
    make_product("Oxford Shirt")
    make_product("Breeze Shirt", description="Pure linen.")
    selection = select(shirts(likes=[Need("Likes linen", any_of={"has:linen"})]))
    assert list(offered(selection)) == ["Breeze Shirt", "Oxford Shirt"]
    assert selection.offers[0].reasons == ["Likes linen"]


def test_in_a_large_catalogue_the_filters_go_before_the_cut(make_product, monkeypatch):
    monkeypatch.setattr(candidates, "POOL", 4)
    for number in range(8):
        make_product(f"Shirt {number}", options={"Size": ["M"]})
    make_product("A long and unlikely name for the one big shirt", options={"Size": ["L"]})
    assert list(offered(select(shirts(needs=[SIZE_L]))).values()) == [["L"]]
