"""What a model or an agent may do: suggest. Nothing here changes what a shopper is told until a person accepts it."""

from collections.abc import Sequence
from copy import copy

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from language.text import UNSTORABLE
from memory.knowledge import articles
from memory.knowledge.duplicates import refuse_duplicates
from memory.knowledge.models import Article, Proposal
from memory.knowledge.names import is_person
from memory.knowledge.okf import documents

MAX_WAITING = 20


def propose(
    *,
    by: str,
    title: str = "",
    body: str = "",
    slug: str = "",
    description: str = "",
    tags: Sequence[str] = (),
    phrasings: Sequence[str] = (),
    despite_duplicates: bool = False,
) -> Article | Proposal:
    """A change waiting for review if `slug` names an article, and otherwise a new draft.

    Raises `NearDuplicates` rather than make a draft of what is already there, and `ValidationError` for bad values.
    """
    by = f"process:{by}" if is_person(by) else by
    values = {"title": title, "body": body, "description": description, "tags": [*tags], "phrasings": [*phrasings]}
    given = {name: value for name, value in values.items() if value}
    if article := Article.objects.filter(slug=UNSTORABLE.sub("", slug)).first():
        return propose_change(article, by=by, **given)
    if not despite_duplicates:
        refuse_duplicates(title, body)
    return articles.create(by=by, slug=slug, status=Article.Status.DRAFT, **{"title": title, **given})  # type: ignore[arg-type]


def propose_change(article: Article, *, by: str, **values: object) -> Proposal:
    if values.get("body", article.body) != article.body:
        # Its translation would go on giving the old answer.
        values = {"translated_body": ""} | values
    changed = copy(article)
    if not articles.assign(changed, values):
        raise ValidationError(_("The article already says this."))
    if article.proposals.count() >= MAX_WAITING:
        raise ValidationError(_("Too many proposals for this article are waiting for review."))
    changes = {name: getattr(changed, name) for name in values if getattr(changed, name) != getattr(article, name)}
    return article.proposals.filter(changes=changes).first() or article.proposals.create(by=by, changes=changes)


def diff(proposal: Proposal) -> list[str]:
    changed = copy(proposal.article)
    articles.assign(changed, proposal.changes)
    return articles.diff(documents.render(proposal.article), documents.render(changed))


@transaction.atomic
def accept(proposal: Proposal, *, by: str) -> Article:
    article = articles.edit(proposal.article, by=by, generated=articles.signature(proposal.by), **proposal.changes)
    proposal.delete()
    return article
