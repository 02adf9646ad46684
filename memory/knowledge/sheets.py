"""Reads a FAQ sheet: a question and its answer to a row, where rows that share a slug are one article."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from catalog.importers.sheets import Row, Sheet, rows_of
from catalog.importers.wording import WORDING
from catalog.records import BadInput, Refused
from catalog.writer import Report
from language.text import detect_language

MAX_ROWS = 20_000
COLUMNS = WORDING["faq columns"]


@dataclass
class Faq:
    place: str
    slug: str
    questions: list[str] = field(default_factory=list)
    answer: str = ""
    translated_question: str = ""
    translated_answer: str = ""
    description: str = ""
    tags: list[str] = field(default_factory=list)


def read_faqs(path: Path) -> tuple[list[Faq], list[str]]:
    """The articles, and a line for each worksheet that was not read."""
    faqs: dict[tuple[str, str], Faq] = {}
    report = Report()
    try:
        sheet = Sheet(path)
        tables = sheet.required_tables(COLUMNS, ["question", "answer"], {})
        for count, row in enumerate(rows_of(tables), 1):
            if count > MAX_ROWS:
                raise BadInput(_("A FAQ sheet may have at most %(limit)d rows.") % {"limit": MAX_ROWS}, row.place)
            if question := " ".join(row["question"].split()):
                key = ("slug", row["slug"].casefold()) if row["slug"] else ("question", question.casefold())
                _add(faqs.setdefault(key, Faq(row.place, row["slug"])), question, row)
            else:
                row.refuse(_("The question is empty."))
            for cause in row.mistakes:
                report.skip(Refused(row.place, cause))
        unanswered = (Refused(faq.place, _("The answer is empty.")) for faq in faqs.values() if not faq.answer)
        for remark in [*unanswered, *sheet.left_out(tables)]:
            report.skip(remark)
        report.raise_mistakes()
    except BadInput as error:
        raise ValidationError(str(error).splitlines()) from None
    return list(faqs.values()), report.warnings


def _add(faq: Faq, question: str, row: Row) -> None:
    faq.questions.append(question)
    faq.description = faq.description or row["description"]
    faq.tags = list(dict.fromkeys([*faq.tags, *filter(None, re.split(r"\s*[,;|]\s*", row["tags"]))]))
    answer = row["answer"]
    if not faq.answer:
        faq.answer = answer
    elif answer not in ("", faq.answer, faq.translated_answer):
        if faq.translated_answer or detect_language(answer) == detect_language(faq.answer):
            row.refuse(_("The same article has a different answer in %(place)s.") % {"place": faq.place})
        faq.translated_question, faq.translated_answer = question, answer
