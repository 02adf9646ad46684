"""Answering from the shop's articles."""

from django.utils.translation import gettext as _

from memory.knowledge.search import Passage, search
from shop_assistant.chat.dialogue.calling_staff import admit_failure
from shop_assistant.chat.dialogue.scene import Scene

# An article this sure needs no model to reword it, and can answer a question that names a product.
SURE = 0.85


def best_passage(scene: Scene) -> Passage | None:
    """The passage that answers her, if any does. What she tells about herself is no part of the question."""
    said = scene.said
    told = [statement.quote for statement in scene.statements if statement.quote]
    clauses = [c for c in said.clauses if c in scene.asking or not any(quote in said.span(*c.tokens) for quote in told)]
    if 0 < len(clauses) < len(said.clauses):
        question, vector = " ".join(said.span(*clause.tokens) for clause in clauses), None
    else:
        question, vector = said.text, scene.vector
    passages = search(question, limit=1, vector=vector, language=scene.response.language)
    return next((passage for passage in passages if passage.confident), None)


def quote_article(scene: Scene, passage: Passage) -> bool:
    response = scene.response
    response.passages = [passage]
    is_her_language = passage.language == response.language
    paragraphs = [passage.text] if is_her_language else [_foreign_lead(), passage.text]
    if response.offers:
        paragraphs.append(response.text)
    is_sure = passage.verified and passage.score >= SURE and is_her_language and not response.offers
    return scene.reply("knowledge", "\n\n".join(paragraphs), final=is_sure)


def _foreign_lead() -> str:
    return _(
        "The shop has written its answer to this in another language only, so here it is word for word. "
        "If anything is unclear, just ask and I will call our staff to explain it for you."
    )


def answer_from_articles(scene: Scene) -> None:
    if passage := best_passage(scene):
        quote_article(scene, passage)
    else:
        admit_failure(scene)
