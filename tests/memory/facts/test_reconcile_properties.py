from datetime import timedelta

from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from memory.facts.reconcile import reconcile
from memory.models import Conversation, Fact, Shopper
from memory.shoppers import merge
from tests.memory.talking import at_once, say, statements, values

START = timezone.now() - timedelta(days=1)
SAYINGS = [
    *(f"I wear size [{size}|size.me]" for size in ("M", "L")),
    *(f"I wear [{size}|size.me] in [{kind}|scope]" for size in ("M", "L") for kind in ("t-shirts", "trousers")),
    *(f"My [shoe|scope] size is [{size}|size.me]" for size in (41, 42)),
    *(f"[My {kin}|person] wears [{size}|size.them]" for kin in ("brother", "sister") for size in ("M", "XL")),
    *(f"[{thing}|{feel}.me]" for feel in ("like", "dislike", "only") for thing in ("black", "red", "wool")),
    *(f"I live in [{place}|town.me]" for place in ("Bangkok", "Phuket")),
    *(f"I never spend more than [{amount}|budget.me] baht" for amount in (500, 900)),
    "My budget [this month|until] is [300|budget.me] baht",
    *(f"[peanuts|{topic}.me]" for topic in ("like", "allergy")),
    "I'm [vegan|avoid.me]",
    "I'm not allergic to [peanuts|former.me] any more",
    "I'm not [vegan|former.me] any more",
]
histories = st.lists(st.sampled_from(SAYINGS), min_size=2, max_size=9).map(lambda texts: list(enumerate(texts)))
quickly = settings(max_examples=40, deadline=None, derandomize=True, database=None)


def told(history):
    shopper = Shopper.objects.create(remember=True, remember_sensitive=True, consent_answered_at=START)
    for minute, text in history:
        said_at = START + timedelta(minutes=minute)
        reconcile(shopper, statements(text, said_at), author="rule", said_at=said_at)
    return shopper


def current(shopper):
    facts = shopper.facts.current().select_related("subject")
    return sorted((str(fact.subject), fact.slot, fact.scope, fact.stance, fact.value) for fact in facts)


def test_every_saying_states_something(db):
    assert [text for text in SAYINGS if not statements(text, START)] == []


def test_any_arrival_order_gives_the_same_current_facts(db):
    @quickly
    @given(histories, st.data())
    def holds(history, data):
        repeats = data.draw(st.lists(st.sampled_from(history), max_size=3))
        assert current(told(data.draw(st.permutations(history + repeats)))) == current(told(history))

    holds()


def test_a_merge_gives_what_one_shopper_would_have_had(db):
    @quickly
    @given(histories, st.data())
    def holds(history, data):
        on_the_visit = [said for said in history if data.draw(st.booleans())]
        account = told([said for said in history if said not in on_the_visit])
        merge(source=told(on_the_visit), into=account)
        assert current(account) == current(told(history))

    holds()


def test_simultaneous_messages_make_no_duplicates(transactional_db, shopper, conversation):
    texts = [
        "I wear size M",
        "My size is M",
        "ใส่ไซส์ [M|size.me] ค่ะ",
        "My brother wears XL",
        "[My brother|person] is an [XL|size.them]",
    ] * 2
    at_once(*(lambda text=text: say(Conversation.objects.get(), text) for text in texts))
    assert (values(shopper), Fact.objects.count(), shopper.nodes.count()) == (["m", "xl"], 2, 1)


def test_of_simultaneous_rivals_only_the_latest_is_current(transactional_db, shopper, conversation):
    sizes = ["S", "M", "L", "XL"]
    turns = at_once(*(lambda size=size: say(Conversation.objects.get(), f"I wear size {size}") for size in sizes))
    assert shopper.facts.current().get().turn == max(turns, key=lambda turn: turn.at)
