import pytest
from django.core.exceptions import ValidationError

from memory.knowledge import articles, exporting
from memory.knowledge.importing import Report, import_knowledge
from memory.knowledge.models import Article, BundleFile
from memory.knowledge.okf import files
from memory.knowledge.okf.validation import validate

RETURNS = """---
type: Policy   # agreed in March
title: Returns
reviewers: {legal: yes, rounds: [1, 2]}
verified: { by: human:pim, at: 2026-03-01T09:00:00+07:00 }
stale_after: 2099-01-01
sources:
  - resource: https://example.com/law
    usage_count: 3
---

Within 7 days. See [delivery](../delivery.md).
"""
BUNDLE = {
    "delivery.md": b"---\ntype: Odd Kind\n---\n\nTwo days.\n",
    "index.md": b"# Ours\n\n* [Policies](policies/) - The rules\n* [Sending](delivery.md) - In our own words\n",
    "log.md": b"# History\n\n## 2026-03-01\n* **Creation**: Began.\n",
    "policies/index.md": b"# Policies\n\n* [Returns](returns.md)\n",
    "policies/returns.md": RETURNS.encode(),
    "references/seal.png": b"\x89PNG\x00\xff",
}


@pytest.fixture
def imported(db, tmp_path):
    files.write_folder(BUNDLE, tmp_path / "in")
    assert import_knowledge(tmp_path / "in") == Report(added=2)
    return Article.objects.get(slug="policies/returns")


def test_a_bundle_comes_back_byte_for_byte(imported):
    assert exporting.bundle() == BUNDLE


def test_an_edit_changes_only_its_own_lines(imported):
    articles.edit(imported, by="human:nok", tags=["law"])
    after = exporting.bundle()
    assert after["policies/returns.md"].decode() == RETURNS.replace("\n---\n", "\ntags:\n- law\n---\n")
    assert {path for path in after if after[path] != BUNDLE[path]} == {"policies/returns.md", "log.md"}
    assert after["log.md"].endswith(b"by `human:nok`.\n\n## 2026-03-01\n* **Creation**: Began.\n")


def test_indexes_follow_renamed_added_and_deleted_articles(imported, make_article):
    articles.edit(imported, by="human:nok", title="Giving back")
    make_article(slug="policies/new/one")
    Article.objects.filter(slug="delivery").delete()
    after = exporting.bundle()
    assert after["policies/index.md"] == b"# Policies\n\n* [Giving back](returns.md)\n* [new](new/index.md)\n"
    assert b"delivery" not in after["index.md"]


def test_a_shop_moves_to_another_as_a_zip_and_loses_nothing(faq, make_article, tmp_path):
    make_article("ส่ง [ด่วน]: ได้ไหม", slug="a b/ส่ง (1)", phrasings=["no", "1.0"], translated_body="One\n\n- two")
    before, rows = exporting.bundle(), list(Article.objects.values("title", "phrasings", "translated_body", "verified"))
    assert validate(before, drift=True) == []
    (tmp_path / "shop.zip").write_bytes(files.as_zip({f"folder/{path}": content for path, content in before.items()}))
    assert import_knowledge(tmp_path / "shop.zip") == Report(unchanged=7)
    Article.objects.all().delete()
    BundleFile.objects.all().delete()
    import_knowledge(tmp_path / "shop.zip")
    assert exporting.bundle() == before
    assert list(Article.objects.values(*rows[0])) == rows


def test_a_second_bundle_keeps_the_first_ones_log(imported, tmp_path):
    second = {"log.md": b"# Log\n\n## 2026-04-01\n* Later.\n", "more.md": b"---\ntype: FAQ\n---\n\nMore.\n"}
    files.write_folder(second, tmp_path / "second")
    import_knowledge(tmp_path / "second")
    assert exporting.bundle()["log.md"] == second["log.md"] + b"\n## 2026-03-01\n\n* **Creation**: Began.\n"


def test_exporting_overwrites_only_an_earlier_export(imported, tmp_path):
    (tmp_path / "in" / "mine.md").write_text("Mine")
    assert exporting.export_knowledge(tmp_path / "in") == ["mine.md"]
    (tmp_path / "index.md").write_text("My site")
    with pytest.raises(ValidationError, match="not an earlier export"):
        exporting.export_knowledge(tmp_path)
    assert (tmp_path / "index.md").read_text() == "My site"
