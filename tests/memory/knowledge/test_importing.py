import openpyxl
import pytest
from django.core.exceptions import ValidationError

from memory.knowledge import articles
from memory.knowledge.importing import Report, import_knowledge
from memory.knowledge.models import Article


@pytest.fixture
def load(db, tmp_path):
    def run(text, name="faq.csv", encoding="utf-8", **options):
        (tmp_path / name).write_text(text, encoding=encoding)
        return import_knowledge(tmp_path / name, **options)

    return run


def test_rows_sharing_a_slug_are_one_article_with_its_translation(load):
    load("slug,question,answer\ncod,COD?,Yes\ncod,Pay on arrival?,\nCOD,ปลายทางได้ไหม,ได้ค่ะ\n,Open?,Daily\n")
    cod, hours = Article.objects.all()
    assert (cod.title, cod.phrasings, cod.translated_body) == ("COD?", ["Pay on arrival?", "ปลายทางได้ไหม"], "ได้ค่ะ")
    assert (hours.slug, hours.is_answerable, hours.is_verified) == ("open", True, True)


def test_a_sheet_as_thai_excel_saves_it(load):
    load("คำถามที่พบบ่อยของร้าน;\n;\nคำถาม;คำตอบ\nส่งกี่วัน;สองวัน\n;\n", encoding="cp874")
    assert list(Article.objects.values_list("title", "body")) == [("ส่งกี่วัน", "สองวัน")]


def test_importing_again_updates_and_keeps_what_staff_added(load):
    sheet = "question,answer\nOpen?,Daily\nCOD?,Yes\n"
    assert load(sheet) == Report(added=2)
    articles.add_phrasings(Article.objects.get(slug="open"), ["Hours?"], by="human:pim")
    assert load(sheet) == Report(unchanged=2)
    assert load(sheet.replace("Daily", "Weekdays")) == Report(changed=1, unchanged=1)
    article = Article.objects.get(slug="open")
    assert (article.body, article.phrasings, article.revisions.count()) == ("Weekdays", ["Hours?"], 3)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("b,Why?,", "Row 3: The answer is empty"),
        ("b,,Because", "Row 3: The question is empty"),
        ("a,When?,Never", "Row 3: .* different answer in Row 2"),
        ("../b,Why?,Because", "Row 3: short name"),
    ],
)
def test_a_bad_row_is_named_and_nothing_changes(load, rows, message):
    load("question,answer\nSample?,Yes\n", as_samples=True)
    with pytest.raises(ValidationError, match=message):
        load(f"slug,question,answer\na,Open?,Daily\n{rows}\n")
    assert [article.title for article in Article.objects.all()] == ["Sample?"]


def test_the_first_real_import_removes_samples_that_nobody_edited(load):
    load("question,answer\nOne?,1\nTwo?,2\n", as_samples=True)
    articles.edit(Article.objects.get(slug="two"), by="human:pim", body="Mine")
    assert "Sample articles removed, since nobody had edited them: 1." in str(load("question,answer\nThree?,3\n"))
    assert [article.slug for article in Article.objects.all()] == ["three", "two"]


def test_a_plain_markdown_file_is_one_article(load):
    load("\ufeff# Returns\r\n\r\nWithin 7 days.\r\n", name="our-returns.md")
    article = Article.objects.get()
    assert (article.slug, article.title, article.is_answerable) == ("our-returns", "Returns", True)


@pytest.mark.parametrize(("text", "name"), [("question,answer\n", "a.csv"), ("a,b\n1,2\n", "a.csv"), ("no", "a.zip")])
def test_a_file_without_articles_is_refused(load, text, name):
    with pytest.raises(ValidationError):
        load(text, name)


@pytest.mark.django_db
def test_every_worksheet_is_read_or_reported(exports, tmp_path):
    book = openpyxl.load_workbook(exports / "faq2.xlsx")
    book.create_sheet("Notes").append(["Call", "the supplier"])
    book.save(tmp_path / "faq.xlsx")
    report = import_knowledge(tmp_path / "faq.xlsx")
    assert report.added == 2
    assert "Notes: This worksheet was not read" in str(report)


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_front_matter_is_read_whatever_ends_the_lines(load, ending):
    load(ending.join(["---", "title: Returns", "status: draft", "---", "Within 14 days."]), name="a.md")
    assert Article.objects.values_list("title", "status", "body").get() == ("Returns", "draft", "Within 14 days.")


@pytest.mark.parametrize("text", ["", "\ufeff \n"])
def test_a_blank_document_does_not_wipe_its_article(load, text):
    load("Within 14 days.", name="returns.md")
    with pytest.raises(ValidationError, match="no articles in returns"):
        load(text, name="returns.md")
    assert Article.objects.get().body == "Within 14 days."
