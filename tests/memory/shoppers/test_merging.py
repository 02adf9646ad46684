import pytest

from memory.editing import verify_fact
from memory.models import Shopper
from memory.profiles import summarise
from memory.shoppers import merge, set_consent, set_paused
from tests.memory.talking import age, dump, fact_of, recalled, say, values, visit


@pytest.fixture
def visitor(guest):
    set_consent(guest, remember=True, source="web")
    return guest


@pytest.mark.parametrize(("days_ago", "size"), [(1, "l"), (20, "m")])
def test_the_newer_statement_wins_whichever_side_made_it(shopper, conversation, visitor, days_ago, size):
    say(conversation, "I wear size M", days_ago=10)
    say(visit(visitor, "first"), "I wear size L", days_ago=days_ago)
    merge(source=visitor, into=shopper)
    assert values(shopper) == [size]
    assert shopper.conversations.count() == 2


def test_what_both_sides_know_is_kept_once(shopper, conversation, visitor):
    say(conversation, "My brother wears XL", days_ago=3)
    say(visit(visitor, "web"), "My brother wears XL")
    verify_fact(fact_of(visitor, "xl"))
    merge(source=visitor, into=shopper)

    fact = fact_of(shopper, "xl")
    assert (fact.mentions.count(), shopper.nodes.count(), fact.is_confirmed) == (2, 1, True)


def test_every_row_moves(shopper, visitor):
    visitor.identities.create(channel="line", key="U1")
    visitor.bills.create(name="Malee", phone="0812345678", address="Silom", status="paid")
    say(visit(visitor, "web"), "I love green tea")
    before = {table: len(rows) for table, rows in dump().items()}
    merge(source=visitor, into=shopper)

    assert {table: len(rows) for table, rows in dump().items()} == before | {"memory_shopper": 1}
    assert "green tea" in recalled(shopper, "green tea")


def test_the_profile_comes_to_cover_both_sides(shopper, conversation, visitor):
    say(conversation, "I wear size M")
    say(visit(visitor, "web"), "I love green tea")
    summarise(shopper), summarise(visitor)
    merge(source=visitor, into=shopper)
    assert summarise(shopper).turns_covered == 2


def test_an_account_that_was_never_asked_takes_the_visit_s_answer(visitor):
    account = Shopper.objects.create(external_id="new")
    say(visit(visitor, "web"), "I wear size M")
    merge(source=visitor, into=account)
    assert values(account) == ["m"]


def test_an_account_s_no_stands(shopper, visitor):
    set_consent(shopper, remember=False, source="web")
    say(visit(visitor, "web"), "I wear size M")
    age(visitor, days=1)
    merge(source=visitor, into=shopper)
    assert not shopper.remember
    assert not shopper.facts.exists()
    assert not shopper.turns.filter(is_remembered=True).exists()


@pytest.mark.parametrize(("answer", "kept"), [(None, ["m"]), (False, [])])
def test_an_account_s_yes_covers_a_visit_unless_the_shopper_said_no_in_it(shopper, guest, answer, kept):
    set_consent(guest, remember=answer, source="web")
    say(visit(guest, "web"), "I wear size M")
    merge(source=guest, into=shopper)
    assert values(shopper) == kept


def test_a_paused_account_loses_nothing_and_stays_paused(shopper, visitor):
    say(visit(visitor, "web"), "I wear size M")
    set_paused(shopper, True)
    merge(source=visitor, into=shopper)
    assert Shopper.objects.get().paused
    set_paused(shopper, False)
    assert values(shopper) == ["m"]


def test_two_accounts_are_never_merged(shopper, other_shopper):
    with pytest.raises(ValueError, match="accounts"):
        merge(source=other_shopper, into=shopper)
