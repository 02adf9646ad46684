"""Whether a message is after products at all."""

from catalog.selection import Selection
from language.lexicon.clauses import Clause
from shop_assistant.chat.dialogue.products.follow_ups import is_follow_up
from shop_assistant.chat.dialogue.products.pointing import by_sku
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask, Want


def asks_for_goods(clause: Clause) -> bool:
    is_polite_request = clause.has("permission") and clause.has("request")
    if clause.has("explains") and not is_polite_request:
        return False
    if clause.has("wants-goods") and not clause.has("explains"):
        return True
    return clause.has("which") or (clause.is_request and bool(clause.of_facet("kind")))


def wants_goods(scene: Scene, ask: Ask) -> bool:
    if is_follow_up(scene, ask) and (scene.asking or not scene.statements):
        return True
    if scene.page_product and scene.said.has("points") and scene.asking:
        return True
    return _wants_that_kind(scene, ask.kinds[0]) if ask.kinds else _wants_something(scene, ask)


def is_named_product(ask: Ask, selection: Selection) -> bool:
    """With no word of asking, only a product's own name will do: "ข้าวตังหมูหยอง"."""
    named = [want for want in ask.wants if want.facet not in ("animal", "audience", "place", "size", "colour")]
    if not named or not selection.offers:
        return False
    has_a_need = bool(ask.of_facet("need", "substance") or ask.recipient)
    if has_a_need and any(not term.is_word for term in selection.matched):
        return True
    return len(selection.matched) * 3 >= len(named) * 2


def _wants_that_kind(scene: Scene, kind: Want) -> bool:
    said = scene.said
    naming = [clause for clause in said.clauses if any(token.concept == kind.value for token in clause.tokens)]
    if not scene.asking:
        # A few bare words are a search: "jeans waist 34 under 1500".
        return not scene.statements and not any(clause.has("past", "thanks") for clause in naming)
    if any(clause.is_request for clause in scene.asking) or said.has("has", "which", "price", "any-at-all", "asks"):
        return True
    return not naming or any(clause.is_question for clause in naming)


def _wants_something(scene: Scene, ask: Ask) -> bool:
    """With no kind named: a price asked by name, a code, or "anything for dry skin?"."""
    said = scene.said
    words = [want.value for want in ask.of_facet("word")]
    if len(words) > 1 and said.has("price") and said.vocabulary.is_named(*words):
        return True
    if said.has("code") or by_sku(scene):
        return True
    is_described = bool(ask.recipient or ask.of_facet("need", "feature", "size")) or said.has("pick")
    return any(clause.has("wants-goods", "which") or (clause.is_request and is_described) for clause in scene.asking)
