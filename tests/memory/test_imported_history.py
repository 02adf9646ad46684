from datetime import timedelta

from django.utils import timezone

from language import reader
from language.reader.meaning import Act, Meaning, Told, Topic
from memory import imported_history
from memory.forgetting import forget_everything
from memory.imported_history import import_history, pending_count, read_some
from memory.shoppers import set_consent
from tests.memory.talking import recalled, say, values, visit

CHATTER = [{"role": "user", "text": "The umbrella was for my commute"}] * imported_history.SHORT_IMPORT


def read_all():
    while read_some():
        pass


def test_only_the_shopper_s_own_words_become_facts(conversation):
    turns = [{"role": "user", "text": "I wear size M"}, {"role": "assistant", "text": "I love green tea"}]
    import_history(conversation, turns)
    assert values(conversation.shopper) == ["m"]
    assert "green tea" in recalled(conversation.shopper, "tea")


def test_a_doubtful_allergy_is_kept_only_if_it_is_to_a_substance(conversation, monkeypatch):
    set_consent(conversation.shopper, remember_sensitive=True, source="api")
    told = tuple(Told(Topic.ALLERGY, word, word, is_sure=False) for word in ("Malee", "shrimp"))
    monkeypatch.setattr(reader, "read", lambda _text: Meaning({Act.TELL: 1}, told=told))
    import_history(conversation, [{"role": "user", "text": "Malee, that shrimp did me no good"}])
    assert values(conversation.shopper) == ["shrimp"]


def test_importing_again_adds_nothing(conversation):
    turns = [{"role": "user", "text": "Hello", "ref": ref} for ref in "aab"]
    assert len(import_history(conversation, turns)) == 2
    assert import_history(conversation, turns) == []


def test_old_history_does_not_override_what_was_said_since(conversation):
    say(conversation, "I wear size L")
    long_ago = timezone.now() - timedelta(days=90)
    import_history(visit(conversation.shopper, "old"), [{"role": "user", "text": "I wear size M", "at": long_ago}])
    assert values(conversation.shopper) == ["l"]


def test_a_long_import_is_stored_at_once_and_read_later(shopper, conversation, api):
    set_consent(shopper, remember_sensitive=True, source="api")
    import_history(conversation, [*CHATTER, {"role": "user", "text": "I wear size M"}])
    assert "umbrella" in recalled(shopper, "umbrella")
    assert (values(shopper), pending_count()) == ([], len(CHATTER) + 1)
    before = api.get("status").json()["pending"]
    read_all()
    assert (values(shopper), api.get("status").json()["pending"]) == (["m"], before - len(CHATTER) - 1)


def test_an_allergy_in_it_is_never_recalled_without_the_second_consent(shopper, conversation):
    told = [{"role": "user", "text": "I'm allergic to peanuts"}, {"role": "assistant", "text": "No peanuts, then"}]
    import_history(conversation, [*CHATTER, *told])
    while True:
        assert "peanut" not in recalled(shopper, "peanuts")
        if not read_some():
            break
    assert "umbrella" in recalled(shopper, "umbrella")


def test_what_is_forgotten_before_it_is_read_stays_forgotten(shopper, conversation):
    import_history(conversation, [*CHATTER, {"role": "user", "text": "I wear size M"}])
    forget_everything(shopper)
    read_all()
    assert (values(shopper), pending_count()) == ([], 0)
