import numpy as np

from language.embeddings import embed_query
from memory.models import Turn
from memory.recall import cache, drop_history, embed_pending_turns, index_turns
from memory.recall.cache import history_of
from memory.recall.scoring import signals


def scored(history):
    query = "the cat likes tea"
    return np.array(list(signals(history, query, history.cosines(embed_query(query))).values()))


def test_a_held_history_follows_every_change(shopper, other_shopper, said):
    def assert_current():
        held = history_of(shopper.pk)
        drop_history(shopper.pk)
        fresh = history_of(shopper.pk)
        assert held.turns["id"].tolist() == list(shopper.turns.order_by("pk").values_list("pk", flat=True))
        assert np.allclose(scored(held), scored(fresh), atol=1e-4)

    cat, tea, shoes = said(shopper, "My cat is called Mochi", "I like tea", "New shoes?", embedded=False)
    assert_current()
    embed_pending_turns()
    assert_current()
    said(shopper, "The cat is ill", conversation=cat.conversation, days_ago=9)
    assert_current()
    cat.text = "My … is called Mochi"
    index_turns([cat])
    assert_current()
    tea.delete()
    assert_current()
    Turn.objects.filter(pk=shoes.pk).update(shopper=other_shopper)
    index_turns(other_shopper.turns.all())
    assert_current()


def test_an_unchanged_history_is_not_read_again(shopper, said):
    said(shopper, "I like tea")
    assert history_of(shopper.pk) is history_of(shopper.pk)


def test_idle_histories_are_let_go(shopper, said, monkeypatch):
    said(shopper, "I like tea")
    history_of(shopper.pk)
    cache.drop_idle_histories()
    assert shopper.pk in cache._held
    monkeypatch.setattr(cache, "IDLE_SECONDS", 0.0)
    cache.drop_idle_histories()
    assert not cache._held


def test_only_so_many_turns_are_held(shopper, other_shopper, said, monkeypatch):
    monkeypatch.setattr(cache, "MAX_TURNS_HELD", 3)
    for each in (shopper, other_shopper):
        said(each, "one", "two")
        history_of(each.pk)
    assert list(cache._held) == [other_shopper.pk]


def test_what_one_process_drops_leaves_the_others(shopper, said):
    said(shopper, "I like tea")
    history_of(shopper.pk)
    held_elsewhere = dict(cache._held)
    drop_history(shopper.pk)
    cache._held.update(held_elsewhere)
    cache.drop_idle_histories()
    assert shopper.pk in held_elsewhere.keys() - cache._held.keys()
