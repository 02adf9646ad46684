import pytest

from memory.facts.current import current_facts
from tests.fixtures.meanings import labelled, text_of


@pytest.mark.parametrize(
    ("told", "options", "chosen", "kept"),
    [
        (["my grip is [G5|size.me]"], {"Weight": ["4U", "5U"], "Grip": ["G5", "G4"]}, {"G5", "4U", "5U"}, 1),
        (["I use [10-46|size.me]"], {"Gauge": ["10-46", "10-52"]}, {"10-46"}, 1),
        (["I write with a [0.38|size.me]"], {"Tip": ["0.38mm", "0.5mm"]}, {"0.38mm"}, 1),
        (["always [no sugar|only.me]"], {"Sweetness": ["No sugar", "Less sugar", "Regular"]}, {"No sugar"}, 1),
        (["mine are [2|size.me]", "moved up to [3|only.me]"], {"Strength": ["2", "3"]}, {"3"}, 1),
        (["always [heavy|only.me]", "now [thin|only.me]"], {"Gauge": ["Thin", "Heavy"]}, {"Thin"}, 1),
        (["I like [rose|like.me]", "I love [jasmine|like.me]"], {"Scent": ["Rose", "Jasmine"]}, {"Jasmine"}, 2),
        (["I like [rose|like.me] and [mint|like.me]"], {"Scent": ["Rose", "Mint", "Musk"]}, {"Rose", "Mint"}, 2),
    ],
)
def test_a_value_that_the_shop_lists_chooses_that_option(send, shopper, make_product, told, options, chosen, kept):
    make_product("Widget", options=options)
    for line in [*(f"tell\t{each}" for each in told), "search\ta [widget|item]"]:
        answer = send(text_of(line), meaning=labelled(line))
    [offer] = answer.evidence.offers
    assert {value for variant in offer.variants for value in variant.options.values()} == chosen
    assert len(current_facts(shopper)) == kept
