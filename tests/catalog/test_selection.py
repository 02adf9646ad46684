import random
from decimal import Decimal
from itertools import product

import pytest

from catalog import selection
from catalog.query import Avoidance, Filter, Query, Strength
from catalog.selection import select

SIZE_L = Filter(Strength.REQUIRED, "L", has=({"size:l"},), about=({"sized:letter"},))


def offered(query):
    return {offer.product.title: [str(variant) for variant in offer.variants] for offer in select(query).offers}


def test_only_variants_that_are_for_sale_and_fit_are_offered(make_product):
    make_product("Linen Shirt", options={"Size": ["M", "L"]})
    make_product("Oxford Shirt", variants=[{"options": {"Size": "L"}, "stock": 0}, {"options": {"Size": "M"}}])
    make_product("Draft Shirt", options={"Size": ["L"]}, published=False)
    make_product("Unpriced Shirt", options={"Size": ["L"]}, price=0)
    assert offered(Query("shirt", filters=[SIZE_L])) == {"Linen Shirt": ["L"]}


def test_a_filter_that_cannot_be_met_is_named_and_the_offer_marked(make_product):
    make_product("Linen Shirt", options={"Size": ["M"]})
    found = select(Query("shirt", filters=[SIZE_L]))
    assert (found.unmet, [offer.nearest for offer in found.offers]) == ([SIZE_L], [True])


def test_a_variants_own_colour_replaces_the_one_in_the_description(make_product):
    make_product("Oxford Shirt", description="Shown in black.", options={"Colour": ["Black", "White"]})
    black = Filter(Strength.REQUIRED, has=({"has:black"},))
    assert offered(Query("shirt", filters=[black])) == {"Oxford Shirt": ["Black"]}


def test_an_avoidance_is_never_relaxed_and_is_reported_only_if_it_ruled_out_a_match(make_product):
    make_product("Merino Shirt")
    make_product("Linen Shirt")
    wool = Avoidance("wool", {"risk:wool"})
    assert select(Query("merino shirt", avoidances=[wool])).left_out == [wool]
    assert "Merino Shirt" not in offered(Query("merino shirt", avoidances=[wool]))
    assert select(Query("linen shirt", avoidances=[wool])).left_out == []


def test_an_allergen_that_the_glossary_lacks_is_looked_for_as_text(make_product):
    make_product("Summer Shirt", specifications={"Fabric": "RAMIE blend"})
    make_product("Plain Shirt", description="Cotton, and ramie-free.")
    assert list(offered(Query("shirt", avoidances=[Avoidance("ramie", words=("ramie",))]))) == ["Plain Shirt"]


def test_an_avoided_word_stays_out_when_there_are_too_many_to_look_past(make_product, monkeypatch):
    monkeypatch.setattr(selection, "MOST_OFFERS", 1)
    for number in range(selection.MOST_ROUNDS + 1):
        make_product(f"Ramie Shirt {number}")
    assert offered(Query("shirt", avoidances=[Avoidance("ramie", words=("ramie",))])) == {}


@pytest.mark.parametrize(
    "query",
    [
        Query("shirt", cheapest_first=True),
        Query("shirt", filters=[Filter(Strength.REQUIRED, max_price=Decimal(100))]),
        Query("shirt", filters=[SIZE_L]),
    ],
)
def test_a_large_catalogue_is_searched_beyond_the_first_batch(make_product, monkeypatch, query):
    monkeypatch.setattr(selection, "MOST_FETCHED", 2)
    monkeypatch.setattr(selection, "FIRST_BATCH", 2)
    for number in range(3):
        make_product(f"Shirt {number}", variants=[{"options": {"Size": "M"}}, {"options": {"Size": "L"}, "stock": 0}])
    make_product("Last Shirt", price=99, options={"Size": ["L"]})
    assert next(iter(offered(query))) == "Last Shirt"


def test_a_first_batch_chooses_as_the_whole_catalogue_would(make_product, monkeypatch):
    chance = random.Random(0)
    for number, price in enumerate(chance.sample(range(100, 900, 10), 24)):
        variants = [
            {"options": {"Size": size}, "stock": chance.randrange(3), "price": price + chance.choice([0, 401])}
            for size in chance.sample("SML", 2)
        ]
        make_product(f"{chance.choice(['Linen', 'Merino'])} Shirt {number}", variants=variants)
    limits = [Filter(Strength.REQUIRED, max_price=Decimal(price)) for price in (50, 300, 2000)]
    no_wool = [Avoidance("wool", {"risk:wool"})]
    queries = [
        Query(name, filters=[*size, limit], avoidances=avoidances, cheapest_first=True)
        for name, size, limit, avoidances in product(["", "merino shirt"], [[], [SIZE_L]], limits, [[], no_wool])
    ]

    def chosen():
        return [([offer.variants for offer in found.offers[:2]], found.unmet) for found in map(select, queries)]

    exact = chosen()
    for name, value in {"MOST_FETCHED": 6, "FIRST_BATCH": 6, "ENOUGH_OFFERS": 2}.items():
        monkeypatch.setattr(selection, name, value)
    assert chosen() == exact
    assert not select(queries[4]).is_counted
