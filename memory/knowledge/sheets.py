"""Reads a FAQ sheet: a question and its answer to a row, where rows that share a slug are one article."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from catalog.importers.sheets import Row, read_rows
from catalog.records import BadInput
from language.text import detect_language

MAX_ROWS = 20_000
COLUMNS = {
    "question": ["question", "questions", "q", "คำถาม", "คำถามที่พบบ่อย", "ถาม", "faq", "title", "หัวข้อ", "subject"],
    "answer": ["answer", "answers", "a", "คำตอบ", "ตอบ", "response", "reply", "body", "content", "เนื้อหา", "รายละเอียด"],
    "slug": ["slug", "handle", "short name", "intent"],
    "tags": ["tags", "tag", "category", "แท็ก", "หมวดหมู่", "หมวด"],
    "description": ["description", "summary", "คำอธิบาย", "สรุป"],
}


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


def read_faqs(path: Path) -> list[Faq]:
    faqs: dict[tuple[str, str], Faq] = {}
    try:
        for count, row in enumerate(read_rows(path, columns=COLUMNS, required=["question", "answer"]), 1):
            if count > MAX_ROWS:
                raise row.error(_("A FAQ sheet may have at most %(limit)d rows.") % {"limit": MAX_ROWS})
            question = " ".join(row["question"].split())
            key = ("slug", row["slug"].casefold()) if row["slug"] else ("question", question.casefold())
            _add(faqs.setdefault(key, Faq(row.place, row["slug"])), question, row)
        if unanswered := next((faq for faq in faqs.values() if not faq.answer), None):
            raise BadInput(_("The answer is empty."), unanswered.place)
    except BadInput as error:
        raise ValidationError(str(error)) from None
    return list(faqs.values())


def _add(faq: Faq, question: str, row: Row) -> None:
    if not question:
        raise row.error(_("The question is empty."))
    faq.questions.append(question)
    faq.description = faq.description or row["description"]
    faq.tags = list(dict.fromkeys([*faq.tags, *filter(None, re.split(r"\s*[,;|]\s*", row["tags"]))]))
    answer = row["answer"]
    if not faq.answer:
        faq.answer = answer
    elif answer not in ("", faq.answer, faq.translated_answer):
        if faq.translated_answer or detect_language(answer) == detect_language(faq.answer):
            raise row.error(_("The same article has a different answer in %(place)s.") % {"place": faq.place})
        faq.translated_question, faq.translated_answer = question, answer
