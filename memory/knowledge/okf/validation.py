"""Checks a bundle. An error breaks the format; a warning is something that readers must put up with."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from memory.knowledge.markdown import linked_paths
from memory.knowledge.models import Article
from memory.knowledge.okf import documents, files, front_matter, listings, logs

ACTOR = re.compile(r"(?:human|process):.+|[^/\s]+/\S+")


@dataclass(frozen=True, order=True)
class Problem:
    path: str
    message: str
    is_error: bool = False

    def __str__(self) -> str:
        return f"{self.path}: {'error' if self.is_error else 'warning'}: {self.message}"


def validate(bundle: files.Files, *, drift: bool = False) -> list[Problem]:
    """With `drift`, an index whose lines differ from its articles is an error."""
    problems, texts, concepts = [], {}, {}
    for path in (path for path in bundle if path.endswith(".md")):
        try:
            texts[path] = files.text_of(bundle[path])
            if files.is_article(path, bundle[path]):
                concepts[path] = documents.parse(texts[path])
        except ValidationError as error:
            problems.append(Problem(path, error.messages[0], is_error=True))
    targets = {*bundle, *map(posixpath.dirname, bundle)}
    for path, text in texts.items():
        if path in concepts:
            problems += _of_concept(path, concepts[path])
        elif posixpath.basename(path) == "log.md":
            problems += _of_log(path, text)
            continue
        elif posixpath.basename(path) == "index.md":
            problems += (Problem(path, message, drift) for message in _drift(path, text, concepts))
        for target in linked_paths(front_matter.split(text)[1], path):
            if target not in targets:
                problems.append(Problem(path, _("It links to %(path)s, which does not exist.") % {"path": target}))
    return sorted(problems)


def _of_concept(path: str, values: dict[str, Any]) -> Iterator[Problem]:
    if not values["type"]:
        yield Problem(path, _("It needs front matter with a type."), is_error=True)
    status = front_matter.load(values["front_matter"]).get("status")
    if status and status not in Article.Status.values:
        yield Problem(path, _("Its status is not draft, stable or deprecated."))
    stale_after = values["stale_after"]
    if stale_after and stale_after <= timezone.now() and values["status"] != Article.Status.DEPRECATED:
        yield Problem(path, _("It has been stale since %(date)s.") % {"date": stale_after.date().isoformat()})
    if not all(ACTOR.fullmatch(str(event.get("by"))) for event in [values["generated"], *values["verified"]] if event):
        yield Problem(path, _("Who generated or verified it is not written as human:ID, process:ID or name/version."))
    if not all(source.get("resource") for source in values["sources"]):
        yield Problem(path, _("One of its sources has no resource."))


def _of_log(path: str, text: str) -> Iterator[Problem]:
    days = logs.DAY_HEADING.findall(text)
    if len(days) != len(re.findall("^## ", text, re.MULTILINE)):
        yield Problem(path, _("Its headings must be dates such as 2030-12-31."), is_error=True)
    elif days != sorted(days, reverse=True):
        yield Problem(path, _("Its days must be newest first."), is_error=True)


def _drift(path: str, text: str, concepts: dict[str, dict[str, Any]]) -> Iterator[str]:
    lines = {listings.listed_path(line, path): line for line in text.split("\n")}
    for target, values in concepts.items():
        if target not in lines:
            if posixpath.dirname(target) == posixpath.dirname(path):
                yield _("It does not list %(path)s.") % {"path": target}
        elif not listings.describes(lines[target], title=values["title"], description=values["description"]):
            yield _("Its line for %(path)s no longer matches that title and description.") % {"path": target}
