from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from memory.knowledge import articles
from memory.knowledge.models import Article


def test_every_change_is_a_revision_that_can_be_reverted(make_article):
    article = make_article(tags=["after-sale"])
    articles.edit(article, by="human:pim", body="Within 7 days.", tags=[])
    articles.edit(article, by="human:pim", body="Within 7 days.")
    first, second = article.revisions.all()
    assert {"-Within 21 days.", "+Within 7 days."} <= set(articles.diff(first.document, second.document))
    articles.revert(first, by="human:nok")
    article.refresh_from_db()
    assert (article.body, article.tags) == ("Within 21 days.", ["after-sale"])
    last = article.revisions.last()
    assert (last.action, last.by, last.document) == ("reverted", "human:nok", first.document)


def test_new_wording_stands_only_on_its_editors_word(make_article):
    article = articles.verify(make_article(), by="human:nok")
    articles.add_phrasings(article, ["refund?", "Refund? ", article.title], by="human:pim")
    assert article.phrasings == ["refund?"]
    assert [event["by"] for event in article.verified] == ["human:owner", "human:nok"]
    articles.edit(article, by="human:pim", body="Never.")
    assert [event["by"] for event in article.verified] == ["human:pim"]


def test_an_edit_from_an_old_copy_keeps_what_changed_meanwhile(make_article):
    article = make_article()
    articles.edit(Article.objects.get(), by="human:nok", tags=["new"])
    assert articles.edit(article, by="human:pim", body="Never.").tags == ["new"]


def test_verifying_revives_a_stale_draft(make_article):
    article = make_article(status="draft", stale_after=timezone.now() - timedelta(days=1))
    assert not article.is_verified
    assert articles.verify(article, by="human:pim").is_answerable


def test_slugs_keep_thai_and_never_clash(make_article):
    slugs = [make_article(title).slug for title in ("ส่งฟรีไหม?", "ส่งฟรีไหม", "Index", "???")]
    assert slugs == ["ส่งฟรีไหม", "ส่งฟรีไหม-2", "index-2", "article"]


def test_a_shops_own_long_numbers_are_kept(make_article):
    assert make_article(body="Pay to 4111 1111 1111 1111\x00").body == "Pay to 4111 1111 1111 1111"


@pytest.mark.parametrize(
    "values",
    [{"slug": "../up"}, {"slug": "/etc/x"}, {"slug": "a/log"}, {"title": ""}, {"body": " "}, {"body": "x" * 200_001}],
    ids=lambda values: str(values)[:20],
)
def test_bad_values_are_refused(make_article, values):
    with pytest.raises(ValidationError):
        make_article(**values)
    assert not Article.objects.exists()
