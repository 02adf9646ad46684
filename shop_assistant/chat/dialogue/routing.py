"""Deciding between products and articles, for a message that is no command."""

from django.utils.translation import gettext as _

from catalog.selection import Selection
from language.lexicon.clauses import Clause
from memory.facts.rules.extraction import ID_NUMBER
from memory.knowledge.search import Passage, search
from memory.knowledge.topics import meanings_in, topics_among
from shop_assistant.chat.dialogue import recalling, shopping
from shop_assistant.chat.dialogue.asking import understand
from shop_assistant.chat.dialogue.pointing import by_sku
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask

# An article this sure needs no model to reword it, and can answer a question that names a product.
SURE = 0.85
MOST_FAILURES = 3


def answer(scene: Scene) -> bool:
    ask = understand(scene.said, scene.statements)
    told = [each for each in scene.statements if each.slot not in ("has", "plan")]
    if told and all(_is_only_told(scene, clause, ask) for clause in scene.asking):
        return _after_telling(scene)
    policy = [clause for clause in scene.asking or scene.said.clauses if _is_about_policy(scene, clause)]
    # "Which beans…?" is plainly for products; "when do you roast the beans?" is not.
    plainly_goods = [clause for clause in scene.asking if _asks_for_goods(clause) and clause not in policy]
    doubtful = bool(policy) or any(
        c.is_question and c.has("explains", "supposing") and c not in plainly_goods for c in scene.asking
    )
    could_be_goods = plainly_goods or not doubtful or (not policy and scene.said.has("permission", "price"))
    found = shopping.search(scene, ask) if could_be_goods and _wants_goods(scene, ask) else None
    if found and not doubtful and (found[1].offers or found[1].left_out):
        return shopping.present(scene, *found)
    passage = _best_passage(scene)
    # An article has to be a sure match to answer what is no question, or what reads as a request for products.
    is_expected = doubtful or (
        bool(scene.asking) and not ask.of_facet("need") and not (found and (ask.kinds or scene.said.has("stocks")))
    )
    if passage and passage.confident and (is_expected or passage.score >= SURE or len(scene.said.tokens) <= 3):
        if found and found[1].offers and plainly_goods and policy:
            shopping.present(scene, *found)
        return _from_article(scene, passage)
    if found:
        return shopping.present(scene, *found)
    if recalling.about_herself(scene):
        return True
    if not policy and not ask.is_empty and not scene.said.has("explains"):
        found = shopping.search(scene, ask)
        if _is_named_product(*found):
            return shopping.present(scene, *found)
    return _no_answer(scene)


def _is_only_told(scene: Scene, clause: Clause, ask: Ask) -> bool:
    """ "Please answer briefly" and "only show me white from now on" ask for nothing but to be remembered."""
    said_in_it = any(each.quote and each.quote in scene.said.span(*clause.tokens) for each in scene.statements)
    return said_in_it and not clause.is_question and not (ask.kinds and clause.has("wants-goods"))


def _is_about_policy(scene: Scene, clause: Clause) -> bool:
    if any(not token.has("request", "spends", "changes") for token in clause.of_facet("topic")):
        return True
    names_goods = bool(clause.of_facet("kind")) and not clause.has("explains", "asks", "has-any")
    if _asks_for_goods(clause) or names_goods or clause.has("cheaper", "dearer") or not clause.is_question:
        return False
    return bool(topics_among(meanings_in(scene.said.span(*clause.tokens))))


def _asks_for_goods(clause: Clause) -> bool:
    if clause.has("explains") and not (clause.has("permission") and clause.has("request")):
        return False
    return (
        clause.has("which")
        or (clause.has("wants-goods") and not clause.has("explains"))
        or (clause.is_request and bool(clause.of_facet("kind")))
    )


def _wants_goods(scene: Scene, ask: Ask) -> bool:
    said = scene.said
    if shopping.is_follow_up(scene, ask) and (scene.asking or not scene.statements):
        return True
    if scene.page_product and said.has("points") and scene.asking:
        return True
    if not ask.kinds:
        words = ask.of_facet("word")
        if len(words) > 1 and said.has("price") and said.vocabulary.is_named(*(want.value for want in words)):
            return True
        described = bool(ask.recipient or ask.of_facet("need", "feature", "size") or scene.said.has("pick"))
        return (
            bool(by_sku(scene))
            or said.has("code")
            or any(c.has("wants-goods", "which") or (c.is_request and described) for c in scene.asking)
        )
    naming = [clause for clause in said.clauses if any(token.concept == ask.kinds[0].value for token in clause.tokens)]
    if any(clause.is_request for clause in scene.asking):
        return True
    if scene.asking:
        return (
            not naming
            or any(clause.is_question for clause in naming)
            or said.has("has", "which", "price", "any-at-all", "asks")
        )
    # A few bare words are a search: "jeans waist 34 under 1500".
    return not scene.statements and not any(clause.has("past", "thanks") for clause in naming)


def _is_named_product(ask: Ask, selection: Selection) -> bool:
    """With no word of asking, only a product's own name will do: "ข้าวตังหมูหยอง"."""
    named = [want for want in ask.wants if want.facet not in ("animal", "audience", "place", "size", "colour")]
    is_needed = bool(ask.of_facet("need", "substance") or ask.recipient) and any(
        not term.is_word for term in selection.matched
    )
    return bool(selection.offers) and bool(named) and (is_needed or len(selection.matched) * 3 >= len(named) * 2)


def _best_passage(scene: Scene) -> Passage | None:
    """What she tells about herself, or asks to be shown, is no part of the question."""
    said = scene.said
    told = [statement.quote for statement in scene.statements if statement.quote]
    clauses = [c for c in said.clauses if c in scene.asking or not any(quote in said.span(*c.tokens) for quote in told)]
    if len(clauses) == len(said.clauses) or not clauses:
        return next(iter(search(said.text, limit=1, vector=scene.vector, language=scene.response.language)), None)
    return next(
        iter(
            search(" ".join(said.span(*clause.tokens) for clause in clauses), limit=1, language=scene.response.language)
        ),
        None,
    )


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
    return (
        _(
            "The shop has written its answer to this in another language only, so here it is word for word. "
            "If anything is unclear, just ask and I will call our staff to explain it for you."
        )
        + "\n\n"
    )


def _after_telling(scene: Scene) -> bool:
    """ "I'm an L", with shirts on show, shows them again in L."""
    earlier = scene.state.ask
    if earlier and scene.response.remembered:
        ask, selection = shopping.search(scene, earlier)
        changed = [*selection.left_out, *(need for need in selection.used if not need.none_of)]
        if any(need.fact in {fact.pk for fact in scene.response.remembered} for need in changed):
            return shopping.present(scene, ask, selection)
    return scene.reply("remember", "" if scene.response.remembered else _("Got it, thank you."))


def _no_answer(scene: Scene) -> bool:
    if scene.said.has("remember") and ID_NUMBER.search(scene.said.text):
        return scene.reply("chat", _("For your safety, I don't keep ID, card or account numbers."), final=True)
    if not scene.asking and scene.statements:
        return _after_telling(scene)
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
