import pytest

from memory.facts.background import Background
from memory.facts.current import current_facts
from memory.facts.learning import learn
from memory.facts.topics import stance_of
from memory.facts.wording import describe
from memory.models import Fact
from memory.shoppers import set_consent
from memory.turns import store_turn
from tests.fixtures.meanings import labelled, text_of
from tests.memory.talking import say, values


@pytest.fixture(autouse=True)
def agreed(shopper):
    set_consent(shopper, remember_sensitive=True, source="api")


def known(shopper):
    return sorted(map(describe, current_facts(shopper)))


@pytest.mark.parametrize(
    ("words", "topic", "slot", "value", "stance", "sensitive"),
    [
        ("กุ้ง", "allergy", "avoid", "shrimp", "avoids", True),
        ("oranges", "allergy", "avoid", "orange-fruit", "avoids", True),
        ("Marula Oil", "allergy", "avoid", "marula oil", "avoids", True),
        ("มะตูม", "allergy", "avoid", "มะตูม", "avoids", True),
        ("pork", "avoid", "avoid", "pork", "avoids", True),
        ("vegan", "avoid", "diet", "vegan", "avoids", False),
        ("ฮาลาล", "avoid", "diet", "halal", "avoids", True),
        ("coeliac", "avoid", "condition", "coeliac", "avoids", True),
        ("pregnant", "health", "condition", "pregnancy", "is", True),
        ("miscarriage", "health", "condition", "miscarriage", "is", True),
        ("กาแฟคั่วเข้ม", "like", "roast", "dark-roast", "likes", False),
        ("French press", "only", "grind", "coarse-grind", "likes", False),
        ("250g", "only", "pack-g", "250g", "likes", False),
        ("neon signs", "dislike", "avoid", "neon signs", "dislikes", False),
        ("EU 41", "size", "size-number", "41", "is", False),
        ("E27", "size", "bulb-base", "e27-base", "is", False),
        ("ขั้ว E14", "owns", "bulb-base", "e14-base", "is", False),
        ("CR2032", "size", "size-code", "cr2032", "is", False),
        ("36ครึ่ง", "size", "size-number", "36.5", "is", False),
        ("พันสอง", "budget", "budget", "1200", "is", False),
        ("เชียงใหม่", "town", "home", "chiang-mai", "is", False),
        ("oily skin", "trait", "skin-type", "oily-skin", "is", False),
        ("170 cm", "trait", "measure-cm", "170cm", "is", False),
        ("iPhone 15", "owns", "option-model", "iphone 15", "is", False),
        ("34", "age", "age", "34y", "is", False),
    ],
)
def test_each_thing_told_is_one_fact_in_the_shopper_s_words(
    shopper, conversation, words, topic, slot, value, stance, sensitive
):
    say(conversation, f"so, [{words}|{topic}.me]")
    fact = shopper.facts.get()
    assert (fact.label, fact.slot, fact.subject, stance_of(fact), fact.sensitive) == (
        words,
        slot,
        None,
        stance,
        sensitive,
    )
    assert fact.value == value


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        (["[my cat|person] [Mochi|name.them] is [3 months|age.them]"], ["Cat Mochi", "Cat Mochi: age 3 months"]),
        (["[my cats|person] [Mochi|name.them] and [Tofu|name.them]"], ["Cat Mochi", "Cat Tofu"]),
        (
            ["[my sister's cat|person] hates [fish|dislike.them]"],
            ["Sister's cat", "Sister's cat: doesn't like fish"],
        ),
        (["[my trainer|person] likes [red|like.them]"], ["Trainer: likes red"]),
        (["[she|person] is allergic to [eggs|allergy.them]"], ["Someone else: allergic to eggs"]),
        (["allergic to [eggs|allergy.them]"], ["Allergic to eggs"]),
        (["search\tfood for [my dog|recipient]"], ["Dog"]),
        (["chat\t[my dog|person] says hello"], []),
        (["[น้องชาย|person]ใส่ [M|size.them]", "[he|person] wears [L|size.them]"], ["Younger brother: size L"]),
        (
            ["[ลูก|person]สองคน [น้องภูผา|person]ใส่ [10Y|size.them] [น้องต้นน้ำ|person]ใส่ [4Y|size.them]"],
            ["Little one ต้นน้ำ: size 4Y", "Little one ภูผา: size 10Y"],
        ),
    ],
)
def test_people_and_pets_keep_their_own_facts(shopper, conversation, said, facts):
    for line in said:
        say(conversation, line)
    assert known(shopper) == facts


@pytest.mark.parametrize(
    ("line", "on_show", "scope"),
    [
        ("tell\tI wear [L|size.me] in [jackets|scope]", ["Dress"], "outerwear"),
        ("tell search\tI'm a [30|size.me], any [jeans|item]?", [], "bottom"),
        ("tell\tI'm an [M|size.me]", ["Dress"], "dress"),
        ("tell\tI'm a [42|size.me]", ["Shirt"], "shoes"),
        ("tell\tmy waist is [36|size.me]", ["Sneakers"], "bottom"),
        ("tell\tI'm an [L|size.me]", ["Sneakers"], ""),
    ],
)
def test_a_size_is_for_what_is_named_or_on_show_or_usual(conversation, line, on_show, scope):
    turn, _ = store_turn(conversation, role="user", text=text_of(line))
    assert [fact.scope for fact in learn(turn, labelled(line), Background(on_show=on_show))] == [scope]


@pytest.mark.parametrize(
    ("first", "then", "facts"),
    [
        ("my waist is [36|size.me]", "[42|size.me], not [36|former.me]", ["Waist 42"]),
        ("[4000|budget.me] at most", "no [400|price], not [4000|former.me]", ["Budget up to ฿400"]),
        ("my waist is [36|size.me]", "it's [30|former.me] not [36|former.me]", ["Waist 30"]),
        ("I own a [PS5|owns.me]", "sold my [PS5|former.me]", []),
        ("[iPhone 13|owns.me]", "[iPhone 16|owns.me]", ["Uses iPhone 16"]),
        ("แพ้[กุ้ง|allergy.me]", "not allergic to [prawns|former.me] after all", []),
        ("[peanuts|allergy.me]", "[nuts|former.me] are fine", ["Allergic to peanuts"]),
        ("[my son|person]: [eggs|allergy.them]", "I can eat [eggs|former.me]", ["Son: allergic to eggs"]),
        ("[shrimp|allergy.me]", "I can't eat [shrimp|avoid.me]", ["Allergic to shrimp"]),
        ("no [pork|avoid.me]", "I hate [pork|dislike.me]", ["Avoids pork"]),
        ("no [pork|avoid.me]", "I loved [pork|like.me]", ["Avoids pork", "Likes pork"]),
    ],
)
def test_a_later_message_changes_only_what_it_names(shopper, conversation, first, then, facts):
    say(conversation, first, days_ago=1)
    say(conversation, then)
    assert known(shopper) == facts


def test_a_time_limit_ends_a_taste_but_never_an_allergy(shopper, conversation):
    say(conversation, "only [white|only.me] [this week|until]", days_ago=20)
    say(conversation, "[nuts|allergy.me] are bad [this week|until]", days_ago=20)
    assert values(shopper) == ["nut"]


def test_an_id_number_is_kept_neither_as_a_value_nor_in_a_quote(shopper, conversation):
    say(conversation, "remember [ID 1103702071811|note.me], and as 1103702071811 I like [red|like.me]")
    assert list(shopper.facts.values_list("label", "quote")) == [("red", "red")]


def test_the_last_of_many_statements_counts(shopper, conversation):
    say(conversation, " ".join(f"I like [thing{n}|like.me]." for n in range(40)) + " [Peanuts|allergy.me] kill me.")
    assert "peanut" in values(shopper)


def test_too_many_facts_push_out_the_oldest_but_never_an_avoidance(shopper, conversation, monkeypatch):
    monkeypatch.setattr("memory.facts.limits.MOST_FACTS", 3)
    monkeypatch.setattr("memory.facts.limits.MOST_AVOIDANCES", 2)
    for line in ("[peanuts|allergy.me]", "[vegan|avoid.me]", *(f"[thing{n}|like.me]" for n in range(5))):
        say(conversation, line)
    say(conversation, "[eggs|allergy.me]")
    assert (values(shopper), Fact.objects.count()) == (["peanut", "thing2", "thing3", "thing4", "vegan"], 5)
