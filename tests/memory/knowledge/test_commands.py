import pytest
from django.core.management import CommandError, call_command

from memory.knowledge.models import Article


def test_create_search_and_show(db):
    assert call_command("knowledge", "create", "Is parking free?", "For 2 hours.", "--slug=parking").endswith("parking")
    assert call_command("knowledge", "search", "is", "parking", "free").strip() == "For 2 hours."
    assert call_command("knowledge", "search", "guitars") == "No article answers this."
    assert "title: Is parking free?" in call_command("knowledge", "show", "parking")
    with pytest.raises(CommandError, match="no article called"):
        call_command("knowledge", "show", "nothing")


def test_create_offers_what_exists_and_an_agent_only_proposes(faq):
    with pytest.raises(CommandError, match="gift-wrap"):
        call_command("knowledge", "create", "Is gift wrapping available?", "Yes")
    call_command("knowledge", "create", "Is gift wrapping available?", "Yes", "--anyway", "--by=agent/1", "--slug=new")
    assert Article.objects.get(slug="new").status == "draft"


def test_export_validate_and_import(make_article, tmp_path):
    make_article(body="See [this](missing.md).")
    call_command("export_knowledge", tmp_path)
    assert call_command("knowledge", "validate", str(tmp_path), "--drift") == "Errors: 0. Warnings: 1."
    with pytest.raises(CommandError, match="Warnings: 1"):
        call_command("knowledge", "validate", "--strict")
    assert "1 skipped" in call_command("import_knowledge", tmp_path)
    with pytest.raises(CommandError, match="absent"):
        call_command("import_knowledge", tmp_path / "absent.md")
