from django.views.defaults import server_error

from memory.knowledge.models import Article


def test_the_chat_is_strict_private_and_in_the_shoppers_language(client, db):
    response = client.get("/", headers={"Accept-Language": "th"})
    assert "เริ่มแชทใหม่" in response.text
    assert "unsafe" not in response["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in response["Content-Security-Policy"]
    assert "no-store" in response["Cache-Control"]


def test_an_article_opens_in_the_shoppers_language(client, make_article):
    make_article(slug="help/returns", translated_title="คืนสินค้า", translated_body="คืนได้ภายใน **21 วัน**")
    assert "Within 21 days." in client.get("/articles/help/returns/").text
    assert "<strong>21 วัน</strong>" in client.get("/articles/help/returns/?lang=th").text


def test_a_draft_does_not_open(client, make_article):
    make_article(slug="returns", status=Article.Status.DRAFT)
    assert client.get("/articles/returns/").status_code == 404


def test_error_pages_speak_the_shoppers_language_and_lead_back(client, as_staff):
    missing = client.get("/nowhere/", headers={"Accept-Language": "th"})
    assert (missing.status_code, "ไม่พบหน้านี้" in missing.text) == (404, True)
    refused = as_staff.get("/admin/catalog/product/")
    assert (refused.status_code, "Back to the console" in refused.text) == (403, True)


def test_the_page_for_a_crash_needs_no_database(rf):
    assert "went wrong" in server_error(rf.get("/")).text
