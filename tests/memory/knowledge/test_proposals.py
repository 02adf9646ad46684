import pytest
from django.core.exceptions import ValidationError

from memory.knowledge import articles, proposals
from memory.knowledge.duplicates import NearDuplicates
from memory.knowledge.models import Article, Proposal
from memory.knowledge.search import search
from memory.knowledge.translation import propose_translation
from tests.fixtures.model_server import says


def test_a_new_article_from_an_agent_is_an_unverified_draft(db):
    draft = proposals.propose(by="human:boss", title="Is parking free?", body="Yes.")
    assert (draft.status, draft.verified, draft.generated["by"]) == ("draft", [], "process:human:boss")
    assert search("Is parking free?", limit=1) == []


def test_a_change_waits_for_a_person(make_article):
    article = make_article(translated_body="ภายใน 21 วัน")
    for _ in range(2):
        proposal = proposals.propose(by="agent/1", slug=article.slug, body="Within 90 days.")
    assert Proposal.objects.count() == 1
    assert Article.objects.get().body == "Within 21 days."
    assert "+Within 90 days." in proposals.diff(proposal)
    articles.edit(article, by="human:nok", tags=["meanwhile"])
    article = proposals.accept(proposal, by="human:pim")
    assert (article.body, article.tags, article.translated_body) == ("Within 90 days.", ["meanwhile"], "")
    assert (article.generated["by"], article.verified[0]["by"]) == ("agent/1", "human:pim")
    assert not Proposal.objects.exists()


def test_near_duplicates_are_offered_instead_even_drafts_in_another_language(faq):
    articles.edit(faq["cod"], by="human:pim", status="draft")
    with pytest.raises(NearDuplicates) as refusal:
        proposals.propose(by="agent/1", title="Is cash on delivery available?", body="Yes.")
    assert refusal.value.articles == [faq["cod"]]
    assert proposals.propose(by="agent/1", title="Is cash on delivery available?", despite_duplicates=True).pk


def test_an_agent_cannot_flood_an_article(make_article):
    article = make_article()
    for number in range(proposals.MAX_WAITING):
        proposals.propose(by="agent/1", slug=article.slug, body=str(number))
    with pytest.raises(ValidationError, match="Too many"):
        proposals.propose(by="agent/1", slug=article.slug, body="One more")


def test_a_models_translation_is_only_proposed(make_article, model_server):
    article = make_article()
    model_server.provider()
    model_server.script(says('{"title": "คืนได้ไหม", "body": "ภายใน 21 วัน"}'))
    assert propose_translation(article).changes == {"translated_title": "คืนได้ไหม", "translated_body": "ภายใน 21 วัน"}
    assert Article.objects.get().translated_body == ""
    with pytest.raises(ValidationError, match="No model"):
        propose_translation(article)
