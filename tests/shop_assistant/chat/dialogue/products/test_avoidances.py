"""What a shopper must avoid is never offered, and the reply says that something was left out only when it was."""

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from memory.editing import edit_fact
from memory.facts.current import current_facts
from memory.models import Fact
from memory.shoppers import set_consent
from shop_assistant.chat.dialogue.model_search import find_offers
from shop_assistant.chat.handoff.staff import hand_back, pause_assistant
from tests.fixtures.meanings import labelled, text_of
from tests.fixtures.shoppers import remembered
from tests.memory.talking import visit

PEANUT_ALLERGY = "tell\tI'm allergic to [peanuts|allergy.me]"


@pytest.fixture
def snacks(make_product):
    make_product("Peanut Cookies", category="Snacks")
    make_product("Egg Cookies", category="Snacks", description="Peanut-free.")
    make_product("Rice Crackers", category="Snacks")
    make_product("Linen Shirt")


@pytest.mark.parametrize(
    "lines",
    [
        ["search\t[my friend|person] recommended you, what [snacks|item] do you have?"],
        ["search\tอยากได้[ขนม|item]ไว้กินกับ[แฟน|companion]"],
        ["search\t[snacks|item] for [my kids|companion] and me"],
        ["search\ta [shirt|item] for [my brother|recipient]", "search\tany [snacks|item]?"],
        ["search\ta [shirt|item] for [my brother|recipient]", "refine\tand [snacks|item]?"],
        ["search\t[snacks|item] for [my brother|recipient]", "refine\tand some to share with [him|companion]"],
        ["search\t[snacks|item] for [them|recipient]"],
    ],
)
def test_mentioning_someone_else_does_not_drop_the_shoppers_allergy(snacks, cards, lines):
    cards(PEANUT_ALLERGY)
    *_, shown = map(cards, lines)
    assert shown.keys() == {"Egg Cookies", "Rice Crackers"}


def test_everyone_who_shares_it_counts(snacks, cards):
    cards(PEANUT_ALLERGY)
    cards("tell\t[my son|person] is allergic to [eggs|allergy.them]")
    assert list(cards("search\t[snacks|item] for [my kids|companion] and me")) == ["Rice Crackers"]


@pytest.mark.parametrize(
    "line", ["search\t[snacks|item] for [my son's trip|purpose]", "search\the wants [snacks|item]"]
)
def test_an_allergy_holds_when_the_reader_misses_the_person(snacks, cards, shopper, line):
    set_consent(shopper, remember_sensitive=True, source="api")
    cards("tell\t[my son|person] is allergic to [eggs|allergy.them]")
    assert cards(line, conversation=visit(shopper, "later")).keys() == {"Peanut Cookies", "Rice Crackers"}


def test_in_a_baby_shop_someone_known_only_by_a_pet_name_may_be_the_baby(make_product, cards, shopper):
    make_product("Scented Baby Nappies", description="With a light fragrance.")
    make_product("Plain Baby Nappies")
    set_consent(shopper, remember_sensitive=True, source="api")
    cards("tell\t[bub|person] is allergic to [fragrance|allergy.them]")
    assert list(cards("search\t[nappies|item]", conversation=visit(shopper, "later"))) == ["Plain Baby Nappies"]


def test_for_someone_else_alone_the_reply_says_that_the_shoppers_allergy_was_set_aside(snacks, say):
    say(PEANUT_ALLERGY)
    answer = say("search\t[cookies|item] for [my brother|recipient]")
    assert "Peanut Cookies" in [offer.product.title for offer in answer.evidence.offers]
    assert "I have not left out peanuts" in answer.reply


def test_nothing_is_said_to_be_left_out_when_nothing_was(snacks, say):
    say(PEANUT_ALLERGY)
    assert "left out" not in say("search\t[rice crackers|item]").reply
    assert "left out anything that lists peanuts" in say("search\t[cookies|item]").reply


def test_an_allergen_that_the_glossary_lacks_is_found_however_it_is_typed(make_product, say):
    make_product("ชามะตูมอบแห้ง", handle="bael")
    say("tell\tเเพ้[มะตูม|allergy.me]ค่ะ")
    answer = say("search\tมี[ชามะตูม|item]ไหม")
    assert answer.evidence.offers == []
    assert "มะตูม" in answer.reply


def test_a_question_about_an_unsuitable_product_gets_a_warning_and_no_card(snacks, say):
    say(PEANUT_ALLERGY)
    answer = say("detail.price\thow much are the [peanut cookies|item]?")
    assert answer.evidence.offers == []
    assert "Careful" in answer.reply


# Zedoary stands for what no glossary knows.
ALLERGENS = st.sampled_from(["peanuts", "eggs", "zedoary"])
REQUESTS = st.sampled_from(
    [
        "search\t[snacks|item]",
        "search\twhat have you got?",
        "search.cheapest\tthe cheapest [cookies|item]",
        "search\t[my friend|person] likes your [cookies|item]",
        "search\t[snacks|item] to share with [my wife|companion]",
        "refine.more\tothers?",
        "refine.cheaper\tanything cheaper?",
        "detail\twhat is in [the first one|which]?",
        "detail.price\thow much are the [cookies|item]?",
        "add\t[two|quantity] [snacks|item] please",
    ]
)
STEPS = st.one_of(
    st.tuples(st.sampled_from(["tell", "edit", "tell_staff", "update", "import_"]), ALLERGENS),
    st.tuples(st.sampled_from(["consent", "come_back", "buy_a_gift"])),
    st.tuples(st.just("ask"), REQUESTS),
)


class Shopping:
    """One shopper's visits, beside a plain record of their allergies and of what each product holds."""

    def __init__(self, send, make_product):
        self.send, self.make_product = send, make_product
        self.shopper, self.visits = remembered("nid"), 0
        self.conversation = visit(self.shopper, "0")
        self.allergies, self.earlier, self.holds = set(), set(), {}
        for title, ingredient in {"Choc Cookies": "peanuts", "Thin Cookies": "eggs", "Plain Cookies": "rice"}.items():
            self._stock(title, ingredient)

    def tell(self, allergen):
        self._say(f"tell\tI'm allergic to [{allergen}|allergy.me]")
        self.allergies.add(allergen)

    def tell_staff(self, allergen):
        pause_assistant(self.conversation)
        self.tell(allergen)
        hand_back(self.conversation)

    def edit(self, allergen):
        for fact in [each for each in current_facts(self.shopper, self.conversation) if each.is_avoidance][:1]:
            words = list({fact.label, allergen})
            edit_fact(fact, words=words, author=Fact.Author.SHOPPER)
            self.allergies.add(allergen)

    def consent(self):
        set_consent(self.shopper, remember=True, remember_sensitive=True, source="api", conversation=self.conversation)

    def come_back(self):
        self.shopper.refresh_from_db()
        self.visits += 1
        self.earlier |= self.allergies
        self.conversation = visit(self.shopper, str(self.visits))
        self.allergies = self.allergies if self.shopper.remember_sensitive else set()

    def update(self, ingredient):
        self._stock("Plain Cookies", ingredient)

    def import_(self, ingredient):
        self._stock(f"Batch {len(self.holds)} Cookies", ingredient)

    def buy_a_gift(self):
        self._say("search\t[cookies|item] for [my brother|recipient]")
        self.ask("search\tand [snacks|item]?")

    def ask(self, line):
        answer = self._say(line)
        offers = [*answer.evidence.offers, *find_offers(self.conversation, "cookies", continues_search=False)]
        assert self.allergies.isdisjoint(self.holds[offer.product.title] for offer in offers)
        if "I left out" in answer.reply:
            assert (self.allergies | self.earlier).intersection(self.holds.values())

    def _say(self, line):
        return self.send(text_of(line), meaning=labelled(line), conversation=self.conversation)

    def _stock(self, title, ingredient):
        self.make_product(title, price=50 + len(self.holds), description=f"Ingredients: flour, {ingredient}.")
        self.holds[title] = ingredient


@settings(max_examples=20, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(first=ALLERGENS, steps=st.lists(STEPS, min_size=3, max_size=7), last=REQUESTS)
def test_whatever_happens_in_whatever_order_an_allergen_is_never_offered(send, make_product, first, steps, last):
    with transaction.atomic():
        shopping = Shopping(send, make_product)
        for name, *arguments in [("tell", first), *steps, ("ask", last)]:
            getattr(shopping, name)(*arguments)
        transaction.set_rollback(True)


def test_a_listing_that_cannot_be_checked_for_an_allergen_is_not_offered(say, make_product):
    make_product("Ginger Tea", description="Warming. ส่วนประกอบ: ขิงและมะตูมอบแห้ง")
    make_product("Mint Tea", description="หอมเย็น ส่วนประกอบ: peppermint, spearmint")
    say("tell\tI'm allergic to [bael|allergy.me]")
    answer = say("search\tany [tea|item]?")
    assert [offer.product.title for offer in answer.evidence.offers] == ["Mint Tea"]
    assert "can't check listings in another language for bael" in answer.reply
    assert "could not check" in say("detail.price\thow much is the [ginger tea|item]?").reply


@pytest.mark.parametrize(("told", "asked"), [("my son Tom", "my eldest"), ("my eldest", "my son"), ("ลูก", "คนเล็ก")])
def test_a_child_called_something_else_keeps_the_allergy(say, cards, shopper, make_product, told, asked):
    set_consent(shopper, remember_sensitive=True, source="api")
    make_product("Sesame Crackers")
    say(f"tell\t[{told}|person] is allergic to [sesame|allergy.them]")
    assert cards(f"search\t[crackers|item] for [{asked}|recipient]", conversation=visit(shopper, "later")) == {}
