from memory.models import TurnEntry
from memory.recall import embed_pending_turns, index_turns, indexing, pending_count
from tests.fixtures.model_server import refuses


def test_missing_vectors_and_another_models_are_filled_in(shopper, said, use_endpoint):
    said(shopper, "I like tea")
    said(shopper, "I like coffee", embedded=False)
    assert (pending_count(), embed_pending_turns(), pending_count()) == (1, 1, 0)
    use_endpoint()
    assert (pending_count(), embed_pending_turns(), pending_count()) == (2, 2, 0)
    assert set(TurnEntry.objects.values_list("embedding_model", flat=True)) == {"vowels"}


def test_work_waits_while_the_model_is_down(shopper, said, use_endpoint):
    said(shopper, "I like tea", embedded=False)
    use_endpoint().script(refuses(500))
    assert (embed_pending_turns(), pending_count()) == (0, 1)
    assert (embed_pending_turns(), pending_count()) == (1, 0)


def test_redacting_leaves_neither_words_nor_vector(shopper, said):
    (turn,) = said(shopper, "tea and peanuts")
    turn.text = "tea and …"
    index_turns([turn])
    assert list(TurnEntry.objects.values_list("terms", "embedding")) == [("tea", None)]


def test_a_turn_redacted_while_it_is_embedded_does_not_get_the_old_vector(shopper, said, monkeypatch):
    (turn,) = said(shopper, "tea and peanuts", embedded=False)
    embed = indexing.embed

    def embed_while_redacting(texts):
        turn.text = "tea and …"
        index_turns([turn])
        return embed(texts)

    monkeypatch.setattr(indexing, "embed", embed_while_redacting)
    indexing._embed_batch()
    assert TurnEntry.objects.get().embedding is None
