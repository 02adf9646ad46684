from memory.knowledge import articles, indexing, tasks
from memory.knowledge.index import index_of_answerable
from memory.knowledge.models import Article, Entry
from memory.knowledge.search import search
from tests.processes import wait_for


def test_an_edit_embeds_only_what_it_changed(faq):
    assert tasks.pending() == 0
    articles.add_phrasings(faq["cod"], ["จ่ายหน้าบ้าน"], by="human:pim")
    assert [entry.text for entry in indexing.unembedded()] == ["จ่ายหน้าบ้าน"]


def test_another_models_vectors_are_ignored_then_replaced(faq):
    Entry.objects.update(embedding_model="older", vector=bytes(12))
    assert search("Do you wrap gifts?", limit=1)[0].slug == "gift-wrap"
    assert tasks.pending() == Entry.objects.count()
    tasks.catch_up()
    assert tasks.pending() == 0
    assert "nearest entry" in search("Do you wrap gifts?", limit=1)[0].evidence


def test_new_language_data_reindexes_articles(faq):
    Article.objects.update(indexed_with="older")
    Entry.objects.update(concepts=[])
    assert tasks.pending() == len(faq)
    tasks.catch_up()
    assert tasks.pending() == 0
    assert "about:cash-on-delivery" in faq["cod"].entries.first().concepts


def test_the_worker_embeds_a_new_article_and_this_process_sees_it(transactional_db, worker, make_article):
    make_article()
    wait_for(lambda: "nearest entry" in search("returns", limit=1)[0].evidence)
    assert tasks.pending() == 0


def test_the_index_is_rebuilt_once_however_many_batches_are_embedded(make_article, monkeypatch):
    monkeypatch.setattr(indexing, "BATCH", 1)
    monkeypatch.setattr(indexing, "fill", lambda one_batch: one_batch())
    for number in range(3):
        make_article(f"Question {number}?")
    indexes = [index_of_answerable()]
    while indexing.embed_pending():
        indexes.append(index_of_answerable())
    assert len(indexes) > len(set(indexes)) == 2
    assert indexes[-1].is_embedded
