import io
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from playwright.sync_api import expect

from memory.knowledge import articles, gaps, proposals
from memory.knowledge.models import Article, Proposal, Revision

MARKUP = "<img src=x onerror=alert(1)>"
NEW = {"title": "Is parking free?", "body": "For 2 hours.", "status": "stable", "type": "FAQ"}


def url(name, *args):
    return reverse(f"admin:knowledge_article_{name}", args=args)


def pages(article):
    listed = [url(name) for name in ("changelist", "add", "import", "export", "gaps")]
    return [
        *listed,
        url("change", article.pk),
        url("history", article.pk),
        reverse("admin:knowledge_proposal_changelist"),
    ]


def form_of(client, article):
    form = client.get(url("change", article.pk)).context["adminform"].form
    return {name: form[name].value() or "" for name in form.fields}


@pytest.fixture
def busy(make_article, ask_in_vain):
    """Adds one of everything that the pages list, with markup wherever text can go."""
    article = make_article(MARKUP, MARKUP)

    def grow(number):
        make_article(f"Question {number}", f"See [it](/{article.slug}.md).")
        articles.add_phrasings(article, [f"{MARKUP} {number}"], by="human:pim")
        proposals.propose(by=MARKUP, slug=article.slug, body=f"{MARKUP} {number}")
        return ask_in_vain(f"{MARKUP} {['parking', 'franchise', 'wifi', 'hiring'][number]}", who=str(number))

    return article, grow


def test_pages_escape_text_and_do_not_query_more_as_they_fill(as_admin, busy):
    article, grow = busy

    def query_count(page):
        assert MARKUP.encode() not in as_admin.get(page).content
        with CaptureQueriesContext(connection) as queries:
            assert as_admin.get(page).status_code == 200
        return len(queries)

    grow(0)
    few = {page: query_count(page) for page in pages(article)}
    for number in (1, 2, 3):
        grow(number)
    assert {page: query_count(page) for page in pages(article)} == few


def test_staff_and_outsiders_can_neither_look_nor_press(as_staff, client, busy):
    article, grow = busy
    turn, proposal = grow(0), Proposal.objects.get()
    buttons = [
        *(url(name) for name in ("preview", "try", "import", "add")),
        *(url(name, article.pk) for name in ("translate", "change", "delete")),
        *(url(name, proposal.pk) for name in ("accept", "reject")),
        *(url(name, turn.pk) for name in ("gap_draft", "gap_phrasing", "gap_dismiss")),
        url("revert", article.revisions.first().pk),
    ]
    for send, addresses in (("get", pages(article)), ("post", buttons)):
        for address in addresses:
            assert getattr(as_staff, send)(address).status_code == 403, address
            assert "/login/" in getattr(client, send)(address).url, address


def test_adding_offers_a_near_duplicate_first(as_admin):
    as_admin.post(
        url("add"), NEW | {"phrasings": "จอดฟรีไหม\r\n\r\ncar park?", "tags": "shop, car", "stale_on": "2099-01-31"}
    )
    article = Article.objects.get()
    assert (article.phrasings, article.tags, article.is_verified) == (["จอดฟรีไหม", "car park?"], ["shop", "car"], True)
    assert form_of(as_admin, article)["stale_on"].isoformat() == "2099-01-31"
    assert url("change", article.pk) in as_admin.post(url("add"), NEW).text
    assert Article.objects.count() == 1
    as_admin.post(url("add"), NEW | {"anyway": "on"})
    assert Article.objects.count() == 2


@pytest.mark.parametrize(
    "bad",
    [{"body": ""}, {"slug": "../a"}, {"tags": "x" * 300}, {"body": "x" * 200_001}],
    ids=["empty", "slug", "tag", "long"],
)
def test_bad_values_come_back_as_errors(as_admin, bad):
    assert as_admin.post(url("add"), NEW | bad).context["errors"]
    assert not Article.objects.exists()


def test_saving_touches_only_what_was_changed(as_admin, make_article):
    source = {"resource": "https://example.com", "id": "law"}
    article = make_article(sources=[source], tags=["a, b"], body="One\nTwo")
    form = form_of(as_admin, article) | {"body": "One\r\nTwo"}
    assert as_admin.post(url("change", article.pk), form).status_code == 302
    assert Revision.objects.count() == 1
    as_admin.post(url("change", article.pk), form | {"source_lines": "https://example.com\nThe handbook"})
    article.refresh_from_db()
    assert (article.sources, article.tags) == ([source, {"resource": "The handbook"}], ["a, b"])


def test_verify_and_publish_takes_the_text_on_screen(as_admin, make_article):
    article = make_article(status="draft", body="Saved")
    as_admin.post(url("change", article.pk), form_of(as_admin, article) | {"body": "On screen", "_verify": ""})
    article.refresh_from_db()
    assert (article.body, article.is_answerable, article.is_verified) == ("On screen", True, True)


def test_an_article_in_use_must_be_deprecated_before_it_is_deleted(as_admin, busy):
    article, grow = busy
    grow(0)
    assert as_admin.post(url("delete", article.pk), {"post": "yes"}).status_code == 403
    as_admin.post(url("changelist"), {"action": "deprecate", "_selected_action": article.pk})
    as_admin.post(url("delete", article.pk), {"post": "yes"})
    assert not Article.objects.filter(pk=article.pk).exists()


def test_accepting_rejecting_and_reverting(as_admin, make_article):
    article = make_article()
    good, bad = (proposals.propose(by="agent/1", slug=article.slug, body=body) for body in ("Good", "Bad"))
    as_admin.post(url("accept", good.pk))
    as_admin.post(url("reject", bad.pk))
    assert (Article.objects.get().body, Proposal.objects.count()) == ("Good", 0)
    assert "<ins>+Good</ins>" in as_admin.get(url("history", article.pk)).text
    as_admin.post(url("revert", article.revisions.first().pk))
    assert Article.objects.get().body == "Within 21 days."


def test_one_click_closes_a_gap(as_admin, make_article, ask_in_vain):
    article = make_article()
    for button, text in (("gap_draft", "wifi?"), ("gap_phrasing", "give back?"), ("gap_dismiss", "hiring?")):
        turn = ask_in_vain(text)
        for _double_click in range(2):
            assert as_admin.post(url(button, turn.pk), {"turn_ids": turn.pk, "article": article.pk}).status_code == 302
    assert gaps.ranked() == []
    assert list(Article.objects.values_list("title", "status", "phrasings")) == [
        (article.title, "stable", ["give back?"]),
        ("wifi?", "draft", []),
    ]


def test_upload_and_download(as_admin):
    def upload(name, content):
        return as_admin.post(url("import"), {"file": SimpleUploadedFile(name, content)}, follow=True).text

    assert "Row 2: The answer is empty" in upload("faq.csv", b"question,answer\nOpen?,\n")
    assert "1 added" in upload("faq.csv", b"question,answer\nOpen?,Daily\n")
    zipped = as_admin.get(url("export")).content
    assert zipfile.ZipFile(io.BytesIO(zipped)).namelist() == ["index.md", "log.md", "open.md"]
    assert "1 skipped" in upload("knowledge.zip", zipped)


def test_the_editor_previews_and_tries_a_question(transactional_db, asgi_server, page, as_admin, faq):
    page.context.add_cookies([{"name": c.key, "value": c.value, "url": asgi_server} for c in as_admin.cookies.values()])
    page.goto(asgi_server + url("change", faq["returns"].pk))
    page.fill("#id_body", f"Within **30** days {MARKUP}")
    expect(page.locator("#preview strong")).to_have_text("30")
    expect(page.locator("#preview")).to_contain_text(MARKUP)
    page.fill("#question", "ขอคืนของได้มั้ย")
    page.press("#question", "Enter")
    expect(page.locator("#found")).to_contain_text("within 21 days")
    expect(page.locator("#found li").first).to_contain_text("same topic")


@pytest.mark.parametrize(("status", "is_warned"), [("draft", True), ("stable", False)])
def test_saving_a_draft_says_that_it_does_not_answer(as_admin, status, is_warned):
    page = as_admin.post(url("add"), NEW | {"status": status}, follow=True)
    assert (Article.objects.get().status, "still a draft" in page.text) == (status, is_warned)
