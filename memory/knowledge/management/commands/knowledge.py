from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from language.text import clean
from memory.knowledge import articles, exporting, proposals
from memory.knowledge.duplicates import NearDuplicates, refuse_duplicates
from memory.knowledge.management.base import KnowledgeCommand
from memory.knowledge.models import Article
from memory.knowledge.names import OWNER, is_person
from memory.knowledge.okf import documents, files, validation
from memory.knowledge.search import search


class Command(KnowledgeCommand):
    help = "Searches, shows, creates and validates the shop's articles."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        finding = actions.add_parser("search", help="list the best articles, and the passage that answers")
        finding.add_argument("query", nargs="+")
        finding.add_argument("--limit", type=int, default=5)
        actions.add_parser("show", help="print an article as an OKF document").add_argument("slug")
        making = actions.add_parser("create", help="add an article, unless one like it exists")
        making.add_argument("title")
        making.add_argument("answer", nargs="?", default="", help="Markdown; without it the article is a draft")
        making.add_argument("--slug", default="")
        making.add_argument("--description", default="")
        making.add_argument("--tag", action="append", default=[], dest="tags")
        making.add_argument("--by", default=OWNER, help="human:NAME, or an agent's name/version, which only proposes")
        making.add_argument("--anyway", action="store_true", help="even if a similar article exists")
        checking = actions.add_parser("validate", help="check the shop's articles, or a bundle")
        checking.add_argument("folder", nargs="?", type=Path)
        checking.add_argument("--strict", action="store_true", help="fail on warnings too")
        checking.add_argument("--drift", action="store_true", help="fail on index lines that no longer match")

    def handle(self, *, action: str, **options: Any) -> str:
        return str(getattr(self, action)(**options))

    def search(self, *, query: list[str], limit: int, **options: Any) -> str:
        found = search(" ".join(query), limit=max(limit, 1))
        for passage in found:
            self.stdout.write(f"{passage.score:.2f}  {passage.slug}  {passage.title}  {passage.description}".rstrip())
        return f"\n{found[0].text}" if found and found[0].confident else "No article answers this."

    def show(self, *, slug: str, **options: Any) -> str:
        if article := Article.objects.filter(slug=clean(slug).removesuffix(".md")).first():
            return documents.render(article)
        raise CommandError(f"There is no article called “{clean(slug)}”.")

    def create(self, *, title: str, answer: str, by: str, anyway: bool, **options: Any) -> str:
        values = {"title": title, "body": answer} | {name: options[name] for name in ("slug", "description", "tags")}
        try:
            if not is_person(by):
                made = proposals.propose(by=by, despite_duplicates=anyway, **values)
                return f"Waiting for a person's review: {made.slug if isinstance(made, Article) else made.article.slug}"
            if not anyway:
                refuse_duplicates(title, answer)
        except NearDuplicates as error:
            raise CommandError(f"{error.message} Edit that, or add --anyway.") from None
        article = articles.create(by=by, status=Article.Status.STABLE if answer else Article.Status.DRAFT, **values)
        return f"Created as {article.status}: {article.slug}"

    def validate(self, *, folder: Path | None, strict: bool, drift: bool, **options: Any) -> str:
        problems = validation.validate(files.read(folder) if folder else exporting.bundle(), drift=drift)
        for problem in problems:
            self.stdout.write(str(problem))
        errors = sum(problem.is_error for problem in problems)
        summary = f"Errors: {errors}. Warnings: {len(problems) - errors}."
        if errors or (strict and problems):
            raise CommandError(summary)
        return summary
