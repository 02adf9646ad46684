import pytest

from tests.memory.talking import visit


@pytest.fixture
def later(cards, say, shopper):
    """The cards for a request on the visit after something was told."""

    def ask(told, asked):
        say(told)
        return cards(asked, conversation=visit(shopper, "later"))

    return ask


def test_a_listing_that_says_not_for_oily_skin_does_not_match_it(later, cards, make_product):
    make_product("Rich Moisturiser", description="Deeply nourishing. Not for oily skin.")
    make_product("Gel Moisturiser", description="Light and cooling.")
    assert list(cards("search\t[moisturiser|item] for [oily skin|purpose]")) == ["Gel Moisturiser"]
    assert list(later("tell\tI have [oily skin|trait.me]", "search\t[moisturiser|item]")) == ["Gel Moisturiser"]


def test_a_device_chooses_the_variant_unless_another_is_asked_for(later, cards, make_product):
    make_product("Clear Phone Case", options={"Model": ["iPhone 13", "iPhone 15", "iPhone 15 Pro"]})
    assert later("tell\tI use an [iPhone 15|owns.me]", "search\t[phone case|item]") == {
        "Clear Phone Case": ["iPhone 15"]
    }
    assert cards("search\t[iPhone 15 Pro phone case|item]") == {"Clear Phone Case": ["iPhone 15 Pro"]}


def test_a_belonging_that_no_glossary_knows_chooses_by_the_listing(later, make_product):
    make_product("Brake Pads Street", description="Fits Yamaha Aerox 155.")
    make_product("Brake Pads City", description="Fits Honda Wave 110.")
    assert list(later("tell\tI ride a [Honda Wave 110|owns.me]", "search\t[brake pads|item]")) == ["Brake Pads City"]


def test_a_pet_gets_nothing_made_for_another_animal(later, make_product):
    make_product("Dog Shampoo")
    make_product("Cat Shampoo")
    assert list(later("tell\t[my cat|person] is called [Mochi|name.them]", "search\t[shampoo|item]")) == ["Cat Shampoo"]


def test_a_budget_for_bags_does_not_limit_shoes(later, cards, make_product):
    make_product("Tote Bag", price=400)
    make_product("Leather Bag", price=2400)
    make_product("Leather Boots", price=2400)
    assert list(later("tell\tI never pay over [700|budget.me] for [bags|scope]", "search\t[bags|item]")) == ["Tote Bag"]
    assert list(cards("search\t[boots|item]")) == ["Leather Boots"]


def test_a_dislike_is_left_out_unless_it_is_asked_for(later, cards, make_product):
    make_product("Plain Tee", options={"Colour": ["Black", "Pink"]})
    assert later("tell\tI hate [pink|dislike.me]", "search\t[tees|item]") == {"Plain Tee": ["Black"]}
    assert cards("search\t[pink|colour] [tees|item]") == {"Plain Tee": ["Pink"]}


def test_a_favourite_scent_shows_what_comes_in_it_and_others_can_still_be_seen(later, cards, shopper, make_product):
    make_product("Garden Shower Gel", options={"Scent": ["Rose", "Jasmine"]})
    make_product("Simple Shower Gel")
    assert later("tell\tI love [jasmine|like.me]", "search\t[shower gel|item]") == {"Garden Shower Gel": ["Jasmine"]}
    assert list(cards("refine.more\tany others?", conversation=visit(shopper, "later"))) == ["Simple Shower Gel"]


@pytest.mark.parametrize(
    ("told", "options", "chosen"),
    [
        ("always the [pack of 12|only.me]", {"Pack": ["1 tin", "12 tins"]}, "12 tins"),
        ("เอา[แพ็ก 6|only.me]ตลอด", {"Pack": ["Single", "Box of 6"]}, "Box of 6"),
        ("only [yellow gold|only.me]", {"Colour": ["Gold", "Rose Gold", "Silver"]}, "Gold"),
        ("เอาแต่[รสจืด|only.me]", {"Flavour": ["Plain", "Mango"]}, "Plain"),
        ("ชอบ[อวกาศ|like.me]", {"Theme": ["Princess", "Space"]}, "Space"),
    ],
)
def test_a_habit_chooses_the_option_however_the_shop_words_it(later, make_product, told, options, chosen):
    make_product("Mystery Hamper", options=options)
    assert later(f"tell\t{told}", "search\t[hamper|item]") == {"Mystery Hamper": [chosen]}


def test_what_says_that_it_is_free_of_a_disliked_thing_is_not_left_out(later, make_product):
    make_product("Salmon Dog Food", tags=["grain-free"])
    make_product("Lamb Dog Food", description="Ingredients: lamb, rice.")
    assert list(later("tell\twe only buy [grain-free|only.me]", "search\t[dog food|item]")) == ["Salmon Dog Food"]


def test_in_a_pet_shop_an_unnamed_she_is_the_pet(later, make_product):
    make_product("Cat Food", options={"Size": ["1kg", "3kg"]})
    assert later("tell\tI get [her|person] the [3kg|only.them]", "search\t[cat food|item]") == {"Cat Food": ["3kg"]}


def test_a_budget_is_limited_to_a_kind_that_only_the_shop_knows(later, say, make_product):
    make_product("คาโป้อะลูมิเนียม", category="Capo", price=300)
    make_product("Brass Capo", category="Capo", price=900)
    make_product("Leather Boots", price=2400)
    assert list(later("tell\t[คาโป้|scope]ไม่เกิน [500|budget.me]", "search\t[capo|item]")) == ["คาโป้อะลูมิเนียม"]
    assert "nothing like that" not in say("search\t[boots|item]").reply


@pytest.mark.parametrize(
    "asked",
    ["[ของเล่น|item]ให้[ลูก 4 เดือน|recipient]", "[ของเล่น|item]สำหรับ[เด็ก 7 เดือน|purpose]", "[toys|item], [6 months|size]"],
)
def test_an_age_in_months_rules_out_what_is_for_older_children(cards, make_product, asked):
    make_product("Rattle Toy", description="From 3 months.")
    make_product("Brick Toy", description="3 years and up.")
    assert list(cards(f"search\t{asked}")) == ["Rattle Toy"]


@pytest.mark.parametrize(("one", "other"), [("my toddler", "my newborn"), ("ลูกคนโต", "คนเล็ก")])
def test_two_children_keep_their_own_sizes(later, make_product, one, other):
    make_product("Nappies", options={"Size": ["S", "XL"]})
    told = f"tell\t[{one}|person] [XL|size.them], [{other}|person] [S|size.them]"
    assert later(told, f"search\t[nappies|item] for [{one}|recipient]") == {"Nappies": ["XL"]}


def test_either_of_two_colours_that_are_always_worn_will_do(later, make_product):
    make_product("Plain Tee", options={"Colour": ["Black", "White", "Pink"]})
    told = "tell\tI only wear [black|only.me] and [white|only.me]"
    assert later(told, "search\t[tees|item] for [myself|recipient]") == {"Plain Tee": ["Black", "White"]}


def test_what_is_already_owned_is_shown_only_when_asked_for(later, cards, make_product):
    make_product("Denim Jacket")
    make_product("Leather Jacket")
    assert list(later("tell\tI have your [denim jacket|owns.me]", "search\t[jackets|item]")) == ["Leather Jacket"]
    assert list(cards("search\tthe [denim jacket|item]")) == ["Denim Jacket"]


def test_a_dislike_rules_out_an_option_in_the_other_language(later, make_product):
    make_product("Pencil Case", options={"ลาย": ["เจ้าหญิง", "อวกาศ"]})
    assert later("tell\tI hate [princesses|dislike.me]", "search\t[pencil case|item]") == {"Pencil Case": ["อวกาศ"]}


def test_a_home_with_a_pet_gets_nothing_that_says_it_is_toxic_to_pets(later, make_product):
    make_product("Snake Plant", description="Toxic to cats if chewed.")
    make_product("Spider Plant")
    assert list(later("tell\t[my cat|person] is [two|age.them]", "search\t[plant|item]")) == ["Spider Plant"]


def test_the_usual_one_is_what_was_told_when_nothing_was_ordered(later, cards, make_product):
    make_product("Silk Foundation", options={"Shade": ["N10", "N40"]})
    asked = "add.again\tmy usual [foundation|item]"
    assert cards(asked) == {}
    assert later("tell\tI'm [N40|size.me] in [foundation|scope]", asked) == {"Silk Foundation": ["N40"]}
