import pytest
from django.utils import timezone

from language.reader import Topic
from memory.editing import (
    UnusableText,
    accept_proposal,
    add_fact,
    edit_fact,
    edit_fact_by_text,
    reject_proposal,
    verify_fact,
)
from memory.facts.current import current_facts
from memory.facts.reconcile import ConsentNeeded, reconcile
from memory.facts.wording import describe
from memory.forgetting import take_back
from memory.models import Shopper
from memory.shoppers import set_consent, set_paused
from tests.memory.talking import fact_of, recalled, say, statements, values


def test_typed_text_becomes_a_fact_or_else_a_note(shopper):
    assert [fact.kind for fact in add_fact(shopper, "I wear size M", author="api")] == ["attribute"]
    assert [fact.kind for fact in add_fact(shopper, "Ring the bell twice", author="staff")] == ["note"]


def test_nothing_is_added_without_consent(guest):
    with pytest.raises(ConsentNeeded):
        add_fact(guest, "I wear size M", author="api")


@pytest.mark.parametrize("text", [" ", "x" * 1001, "ID 1-1037-02071-81-1"])
def test_unusable_text_is_refused(shopper, text):
    with pytest.raises(UnusableText):
        add_fact(shopper, text, author="api")


@pytest.mark.parametrize(("said", "typed", "value"), [("I wear size M", "L", "l"), ("I hate wool", "silk", "silk")])
def test_an_edit_replaces_the_value_and_keeps_the_history(shopper, conversation, said, typed, value):
    say(conversation, said, days_ago=-1)
    old = shopper.facts.get()
    [edited] = edit_fact_by_text(old, typed, author="shopper")
    old.refresh_from_db()
    assert (values(shopper), old.superseded_by, edited.is_confirmed) == ([value], edited, True)
    assert said not in recalled(shopper, said)


def test_a_size_must_be_a_size(shopper, conversation):
    say(conversation, "I wear size M")
    with pytest.raises(UnusableText, match="size"):
        edit_fact_by_text(shopper.facts.get(), "banana", author="shopper")


def test_the_shopper_can_correct_a_fact_while_paused(shopper, conversation):
    say(conversation, "I wear size M")
    set_paused(shopper, True)
    assert edit_fact_by_text(shopper.facts.get(), "L", author="shopper")[0].only_in is None
    assert Shopper.objects.get().paused


def test_undo_brings_back_what_was_superseded(shopper, conversation):
    say(conversation, "I wear size M", days_ago=5)
    say(conversation, "I wear size XL")
    take_back([fact_of(shopper, "xl")])
    assert values(shopper) == ["m"]
    assert "XL" not in recalled(shopper, "size")
    assert "I wear size M" in recalled(shopper, "size")


@pytest.mark.parametrize(("decide", "size"), [(accept_proposal, "l"), (reject_proposal, "m")])
def test_staff_decide_a_model_s_proposal_against_a_verified_fact(shopper, conversation, decide, size):
    say(conversation, "I wear size M", days_ago=5)
    verify_fact(shopper.facts.get())
    now = timezone.now()
    reconcile(shopper, statements("I wear size L", now), author="model", said_at=now)
    assert values(shopper) == ["m"]

    decide(shopper.facts.get(awaits_review=True))
    assert values(shopper) == [size]
    assert not shopper.facts.filter(awaits_review=True).exists()


def test_another_program_s_edit_is_not_a_person_s_word(shopper, conversation):
    say(conversation, "I wear size M")
    assert not edit_fact_by_text(shopper.facts.get(), "L", author="api")[0].is_confirmed


def saved(shopper):
    return sorted(map(describe, current_facts(shopper)))


@pytest.fixture
def allergy(shopper, conversation):
    set_consent(shopper, remember_sensitive=True, source="api")
    say(conversation, "I'm allergic to peanuts")
    return shopper.facts.get()


@pytest.mark.parametrize("typed", ["cashews and peanuts", "cashews, peanuts", "เม็ดมะม่วงหิมพานต์ ถั่วลิสง"])
def test_every_value_of_a_typed_list_is_kept(shopper, allergy, typed):
    edited = edit_fact_by_text(allergy, typed, author="api")
    assert values(shopper) == [fact.value for fact in edited] == ["cashew", "peanut"]
    assert all(fact.stance == "allergic" and fact.sensitive for fact in edited)


@pytest.mark.parametrize("typed", ["none", "ไม่มี", "-", "chat\tnot peanuts really"])
def test_what_is_no_value_changes_nothing(shopper, allergy, typed):
    with pytest.raises(UnusableText):
        edit_fact_by_text(allergy, typed, author="api")
    assert saved(shopper) == ["Allergic to peanuts"]


def test_a_typed_statement_can_change_the_stance(shopper, conversation):
    say(conversation, "I like linen")
    edit_fact_by_text(shopper.facts.get(), "Doesn't like [linen|dislike.me]", author="api")
    assert saved(shopper) == ["Doesn't like linen"]


def test_a_pronoun_in_a_typed_fact_is_the_customer(shopper, conversation):
    say(conversation, "My brother wears XL")
    add_fact(shopper, "[She|person] wears size [M|size.them]", author="staff")
    assert saved(shopper) == ["Brother: size XL", "Size M"]


@pytest.mark.parametrize(
    ("fields", "result"),
    [
        ({"about": "my sister"}, ["Sister: likes linen"]),
        ({"topic": Topic.DISLIKE}, ["Doesn't like linen"]),
        ({"words": ["silk", "linen"]}, ["Likes linen", "Likes silk"]),
        ({"scope": "dresses"}, ["Likes linen for dresses"]),
        ({}, ["Likes linen"]),
    ],
)
def test_each_field_is_changed_by_itself(shopper, conversation, fields, result):
    say(conversation, "I like linen")
    edited = edit_fact(shopper.facts.get(), **fields, author="shopper")
    assert saved(shopper) == sorted(map(describe, edited)) == result


def test_saving_twice_is_harmless_and_an_old_form_overwrites_nothing(shopper, conversation):
    say(conversation, "I wear size M")
    fact = shopper.facts.get()
    assert edit_fact(fact, words=["L"], author="staff") == edit_fact(fact, words=["L"], author="staff")
    with pytest.raises(UnusableText, match="changed in the meantime"):
        edit_fact(fact, words=["S"], author="staff")
    assert values(shopper) == ["l"]
