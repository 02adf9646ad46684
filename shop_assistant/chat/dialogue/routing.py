"""Deciding between products and articles, for a message that is no command."""

from django.utils.translation import gettext as _

from catalog.selection import Selection
from language.lexicon.clauses import Clause
from memory.knowledge.search import Passage, search
from shop_assistant.chat.dialogue import recalling, shopping
from shop_assistant.chat.dialogue.asking import understand
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask

# An article this sure needs no model to reword it, and can answer a question that names a product.
SURE = 0.8
MOST_FAILURES = 3


def answer(scene: Scene) -> bool:
    ask = understand(scene.said, scene.statements)
    wants_goods = _wants_goods(scene, ask)
    policy = [clause for clause in scene.asking if _is_about_policy(clause)]
    if wants_goods and not policy and not scene.said.has("explains"):
        found = shopping.search(scene, ask)
        if found[1].offers or ask.kinds and found[1].left_out:
            return shopping.present(scene, *found)
        return _from_article(scene, _best_passage(scene, [])) or shopping.present(scene, *found)
    if not scene.asking and scene.statements:
        return _after_telling(scene)
    passage = _best_passage(scene, policy)
    also_goods = any(clause.is_request and clause.of_facet("kind") and clause not in policy for clause in scene.asking)
    if passage and passage.confident and not (also_goods and not policy and passage.score < SURE):
        if also_goods and policy:
            shopping.present(scene, *shopping.search(scene, ask))
        return _from_article(scene, passage)
    if recalling.about_herself(scene):
        return True
    if (wants_goods and (also_goods or not policy)) or (not policy and not ask.is_empty and not scene.said.has("explains")):
        found = shopping.search(scene, ask)
        if wants_goods or _is_named_product(*found):
            return shopping.present(scene, *found)
    return _no_answer(scene)


def _is_about_policy(clause: Clause) -> bool:
    return any(not token.has("request", "spends") or token.concept == "payment" for token in clause.of_facet("topic"))


def _wants_goods(scene: Scene, ask: Ask) -> bool:
    said = scene.said
    if shopping.is_follow_up(scene, ask) and (scene.asking or not scene.statements):
        return True
    if scene.page_product and said.has("points") and scene.asking:
        return True
    if not ask.kinds:
        return any(clause.has("wants-goods") or (clause.is_request and bool(ask.recipient)) for clause in scene.asking) or said.has("code")
    naming = [clause for clause in said.clauses if any(token.concept == ask.kinds[0].value for token in clause.tokens)]
    if any(clause.is_request for clause in scene.asking):
        return True
    if scene.asking:
        return any(clause.is_question for clause in naming) or said.has("has", "which", "price", "any-at-all", "asks")
    # A few bare words are a search: "jeans waist 34 under 1500".
    return not scene.statements and not any(clause.has("past", "thanks", "stopped") for clause in naming)


def _is_named_product(ask: Ask, selection: Selection) -> bool:
    """With no word of asking, only a product's own name will do: "ข้าวตังหมูหยอง"."""
    named = [want for want in ask.wants if want.facet not in ("animal", "audience", "place", "size", "colour")]
    return bool(selection.offers) and bool(named) and len(selection.matched) * 3 >= len(named) * 2


def _best_passage(scene: Scene, policy: list[Clause]) -> Passage | None:
    """What she tells about herself, or asks to be shown, is no part of the question."""
    said = scene.said
    told = [statement.quote for statement in scene.statements if statement.quote]
    clauses = [c for c in said.clauses if c in scene.asking or not any(quote in said.span(*c.tokens) for quote in told)]
    if len(clauses) == len(said.clauses) or not clauses:
        return next(iter(search(said.text, limit=1, vector=scene.vector)), None)
    return next(iter(search(" ".join(said.span(*clause.tokens) for clause in clauses), limit=1)), None)


def _from_article(scene: Scene, passage: Passage | None) -> bool:
    if not passage or not passage.confident:
        return False
    response = scene.response
    response.passages = [passage]
    same_language = passage.language == response.language
    lead = "" if same_language else _foreign_lead()
    products = f"\n\n{response.text}" if response.offers else ""
    is_sure = passage.verified and passage.score >= SURE and same_language and not products
    return scene.reply("knowledge", lead + passage.text + products, final=is_sure)


def _foreign_lead() -> str:
    return _(
        "The shop has written its answer to this in another language only, so here it is word for word. "
        "If anything is unclear, just ask and I will call our staff to explain it for you."
    ) + "\n\n"


def _after_telling(scene: Scene) -> bool:
    """ "I'm an L", with shirts on show, shows them again in L."""
    earlier = scene.state.ask
    if earlier and scene.response.remembered:
        ask, selection = shopping.search(scene, earlier)
        if any(need.fact in {fact.pk for fact in scene.response.remembered} for need in selection.used):
            return shopping.present(scene, ask, selection)
    return scene.reply("remember", "" if scene.response.remembered else _("Got it, thank you."))


def _no_answer(scene: Scene) -> bool:
    if not scene.asking and not scene.said.of_facet("topic"):
        return scene.reply("chat", _("Thank you for telling me. What can I help you find?"))
    response = scene.response
    response.unanswered = True
    scene.state.failures += 1
    if scene.state.failures >= MOST_FAILURES:
        response.calls_staff, scene.state.failures = "failure", 0
        return scene.reply("unknown", _("Sorry, I don't have an answer to that either."))
    response.choices = [Choice(_("Ask our staff"), _("I would like to talk to a person"))]
    return scene.reply("unknown", _("Sorry, I don't have an answer to that. Would you like to ask our staff?"))
