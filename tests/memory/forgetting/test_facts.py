import pytest

from language.embeddings import cache_stats, embed_query
from memory.editing import add_fact
from memory.facts.reconcile import reconcile, statement_of
from memory.forgetting import forget_facts
from memory.models import Conversation, Trace
from memory.profiles import current_profile, summarise
from memory.shoppers import set_consent
from memory.turns import store_turn
from tests.memory.talking import fact_of, recalled, say, tables_holding, text_of, values, visit


@pytest.mark.parametrize(
    ("said", "language"), [("I wear size M. I'm allergic to peanuts.", "th"), ("ใส่ไซส์ M ค่ะ แพ้ถั่วลิสงด้วย", "en")]
)
def test_no_table_keeps_a_forgotten_value_in_either_language(shopper, conversation, said, language):
    set_consent(shopper, remember_sensitive=True, source="api")
    say(conversation, said, language=language)
    later = visit(shopper, "later")
    reply = say(later, "Show me snacks", reply="I left out Peanuts. ไม่รวมสินค้าที่มีถั่วลิสง").reply
    offer = {"product": 1, "variants": [], "reasons": ["No peanut listed", "In stock"], "nearest": False}
    Trace.objects.create(
        reply=reply, offers=[offer], choices=[{"label": "Undo", "text": "forget peanuts"}], unmet_wishes=["ถั่วลิสง"]
    )
    Conversation.objects.filter(pk=later.pk).update(state={"wishes": {"without": ["peanut"]}, "shown": [7]})
    summarise(shopper)
    request, _ = store_turn(later, role="user", text="Please forget about the peanuts")

    forget_facts([fact_of(shopper, "peanut")], also_in=request)

    assert tables_holding("peanut", "ถั่ว") == []
    assert values(shopper) == ["m"]
    assert Trace.objects.get().offers[0]["reasons"] == ["In stock"]
    assert Conversation.objects.get(pk=later.pk).state == {"shown": [7]}
    assert "M" in current_profile(shopper).summary
    assert "peanut" not in request.text


def test_only_the_span_that_said_it_goes(shopper, conversation):
    turn = say(conversation, "I live in Phuket. I love green tea.")
    forget_facts([fact_of(shopper, "phuket")])
    assert "Phuket" not in text_of(turn)
    assert "I love green tea" in recalled(shopper, "green tea")


def test_every_turn_that_said_it_and_the_slot_s_history_go(shopper, conversation):
    say(conversation, "I live in Phuket", days_ago=30)
    say(conversation, "I live in Chiang Mai", days_ago=20)
    say(visit(shopper, "later"), "ตอนนี้อยู่เชียงใหม่ค่ะ")
    forget_facts(shopper.facts.current())
    assert tables_holding("phuket", "chiang", "เชียงใหม่") == []


def test_forgetting_an_old_value_leaves_the_current_one(shopper, conversation):
    say(conversation, "I live in Phuket", days_ago=30)
    say(conversation, "I live in Bangkok")
    forget_facts([fact_of(shopper, "phuket")])
    assert values(shopper) == ["bangkok"]


def test_the_same_value_stays_where_it_means_something_else(shopper, conversation, other_shopper):
    say(conversation, "I wear size M")
    others = [
        say(conversation, "My brother wears M"),
        say(conversation, "I'm after a jacket", reply="I'm glad to help. Many are in stock."),
        say(visit(other_shopper, "his"), "I wear size M"),
    ]
    forget_facts(shopper.facts.filter(subject=None))
    assert [text_of(turn) for turn in others] == [turn.text for turn in others]
    assert text_of(others[1].reply) == "I'm glad to help. Many are in stock."
    assert (values(shopper), values(other_shopper)) == (["m"], ["m"])


def test_a_person_s_name_goes_with_the_last_fact_about_them(shopper, conversation):
    say(conversation, "My girlfriend Marisol wears size S")
    say(conversation, "Would Marisol like this scarf?")
    forget_facts(shopper.facts.all())
    assert tables_holding("marisol") == []
    assert not shopper.nodes.exists()


def test_a_quote_shared_with_a_kept_fact_loses_the_forgotten_part(shopper, conversation):
    set_consent(shopper, remember_sensitive=True, source="api")
    turn = say(conversation, "I'm allergic to peanuts and shrimp")
    add_fact(shopper, "Hates [wool|dislike.me] and [silk|dislike.me]", author="staff")
    forget_facts([fact_of(shopper, "peanut"), fact_of(shopper, "wool")])
    assert tables_holding("peanut", "wool") == []
    assert values(shopper) == ["shrimp", "silk"]
    assert fact_of(shopper, "shrimp").mentions.get().quote in text_of(turn)


def test_it_is_not_extracted_again_from_that_turn_but_the_shopper_can_say_it_anew(shopper, conversation):
    turn = say(conversation, "I wear size M")
    statement = statement_of(fact_of(shopper, "m"))
    forget_facts(shopper.facts.all())
    assert reconcile(shopper, [statement], author="model", said_at=turn.at, turn=turn) == []
    say(conversation, "I wear size M")
    assert values(shopper) == ["m"]


def test_its_cached_vector_goes(shopper, conversation, django_capture_on_commit_callbacks):
    embed_query("I live in Phuket")
    say(conversation, "I live in Phuket")
    with django_capture_on_commit_callbacks(execute=True):
        forget_facts(shopper.facts.all())
    embed_query("I live in Phuket")
    assert cache_stats().hits == 0
