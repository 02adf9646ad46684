"""Deciding between products and articles, for a message that is no command."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from language.lexicon.clauses import Clause
from memory.facts.rules.extraction import ID_NUMBER
from memory.knowledge.topics import meanings_in, topics_among
from shop_assistant.chat.dialogue.articles import SURE, try_articles
from shop_assistant.chat.dialogue.asks.understanding import understand
from shop_assistant.chat.dialogue.calling_staff import admit_failure
from shop_assistant.chat.dialogue.products.presenting import present
from shop_assistant.chat.dialogue.products.recognising import asks_for_goods, is_named_product, wants_goods
from shop_assistant.chat.dialogue.products.searching import find_products
from shop_assistant.chat.dialogue.remembering.recalling import recall_her_own
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask


class _Leaning(NamedTuple):
    """What the wording alone suggests: "which beans…?" is for products, and "when do you roast them?" is not."""

    to_policy: bool
    to_goods: bool
    # An article may be what she is after.
    is_doubtful: bool


def find_product_or_article(scene: Scene) -> bool:
    ask = understand(scene.said, scene.statements)
    if _only_tells(scene, ask):
        return _after_telling(scene)
    leaning = _leaning(scene)
    found = find_products(scene, ask) if _could_be_goods(scene, leaning) and wants_goods(scene, ask) else None
    if found and not leaning.is_doubtful and (found.selection.offers or found.selection.left_out):
        return present(scene, *found)
    if try_articles(scene, at_least=SURE):
        return True
    if found:
        return present(scene, *found)
    return recall_her_own(scene) or (not leaning.to_policy and _show_by_name(scene, ask)) or _no_answer(scene)


def _leaning(scene: Scene) -> _Leaning:
    policy = [clause for clause in scene.asking or scene.said.clauses if _is_about_policy(scene, clause)]
    goods = [clause for clause in scene.asking if asks_for_goods(clause) and clause not in policy]
    wonders = any(c.is_question and c.has("explains", "supposing") and c not in goods for c in scene.asking)
    return _Leaning(to_policy=bool(policy), to_goods=bool(goods), is_doubtful=bool(policy) or wonders)


def _is_about_policy(scene: Scene, clause: Clause) -> bool:
    if any(not token.has("request", "spends", "changes") for token in clause.of_facet("topic")):
        return True
    names_goods = bool(clause.of_facet("kind")) and not clause.has("explains", "asks", "has-any")
    if asks_for_goods(clause) or names_goods or clause.has("cheaper", "dearer") or not clause.is_question:
        return False
    return bool(topics_among(meanings_in(scene.said.span(*clause.tokens))))


def _could_be_goods(scene: Scene, leaning: _Leaning) -> bool:
    if leaning.to_goods or not leaning.is_doubtful:
        return True
    return not leaning.to_policy and scene.said.has("permission", "price")


def _show_by_name(scene: Scene, ask: Ask) -> bool:
    if ask.is_empty or scene.said.has("explains"):
        return False
    found = find_products(scene, ask)
    return is_named_product(*found) and present(scene, *found)


def _only_tells(scene: Scene, ask: Ask) -> bool:
    tells = any(statement.slot not in ("has", "plan") for statement in scene.statements)
    return tells and all(_is_only_told(scene, clause, ask) for clause in scene.asking)


def _is_only_told(scene: Scene, clause: Clause, ask: Ask) -> bool:
    """Both "please answer briefly" and "only show me white from now on" ask for nothing but to be remembered."""
    said_in_it = any(each.quote and each.quote in scene.said.span(*clause.tokens) for each in scene.statements)
    return said_in_it and not clause.is_question and not (ask.kinds and clause.has("wants-goods"))


def _after_telling(scene: Scene) -> bool:
    """With shirts on show, "I'm an L" shows them again in L."""
    fresh = {fact.pk for fact in scene.response.remembered}
    if not fresh:
        return scene.reply("remember", _("Got it, thank you."))
    if scene.state.ask:
        ask, selection = find_products(scene, scene.state.ask)
        decisive = [*selection.left_out, *(need for need in selection.used if not need.none_of)]
        if any(need.fact in fresh for need in decisive):
            return present(scene, ask, selection)
    return scene.reply("remember")


def _no_answer(scene: Scene) -> bool:
    if scene.said.has("remember") and ID_NUMBER.search(scene.said.text):
        return scene.reply("chat", _("For your safety, I don't keep ID, card or account numbers."), final=True)
    if not scene.asking and scene.statements:
        return _after_telling(scene)
    if not scene.asking and not scene.said.of_facet("topic"):
        return scene.reply("chat", _("Thank you for telling me. What can I help you find?"))
    return admit_failure(scene)
