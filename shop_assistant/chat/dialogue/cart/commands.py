"""What a message wants done with the cart, if anything."""

from collections.abc import Sequence

from language.lexicon.clauses import Clause
from memory.facts.rules.utterance import Utterance
from sales.cart import read_cart
from sales.models import CartLine
from shop_assistant.chat.dialogue.asks.understanding import understand
from shop_assistant.chat.dialogue.cart.adding import add_line
from shop_assistant.chat.dialogue.cart.editing import change_line, remove_line
from shop_assistant.chat.dialogue.cart.quantities import quantity_in
from shop_assistant.chat.dialogue.cart.wording import show_cart
from shop_assistant.chat.dialogue.products.pointing import by_position
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask


def handle_cart(scene: Scene) -> bool:
    said = scene.said
    if _asks_how_it_works(said):
        return False
    ask = understand(said)
    takes_out = said.has("removes") or (said.has("out") and said.has("uses", "takes"))
    if takes_out or said.has("changes", "checkout", "cart"):
        lines = read_cart(scene.conversation.shopper).lines
        edit = change_line if said.has("changes") else remove_line if takes_out else None
        if lines and edit and edit(scene, ask, lines):
            return True
        if _wants_to_see(scene, ask, lines):
            return show_cart(scene)
    return _wants_to_add(scene, ask) and add_line(scene, ask)


def _asks_how_it_works(said: Utterance) -> bool:
    """Unlike "can I change it to blue?", "can I cancel an order?" asks about the shop's ways."""
    if not any(c.is_question and c.has("explains") and not c.has("adds", "cart") for c in said.clauses):
        return False
    return not said.has("changes", "removes") or (bool(said.of_facet("topic")) and not said.has("points"))


def _wants_to_see(scene: Scene, ask: Ask, lines: Sequence[CartLine]) -> bool:
    said = scene.said
    if not ask.is_empty or said.has("adds"):
        return False
    return said.has("cart") or (said.has("checkout") and (bool(lines) or not scene.asking))


def _wants_to_add(scene: Scene, ask: Ask) -> bool:
    said = scene.said
    if said.has("supposing") or any(map(_declines, said.clauses)):
        return False
    if scene.answering == "variant" and not ask.kinds and (ask.wants or by_position(scene)):
        return not any(clause.is_question for clause in said.clauses)
    if said.has("cart") and said.has("adds", "takes", "uses"):
        return True
    if _is_still_looking(said, ask):
        return False
    return _says_add(scene, ask) or _goes_on_adding(scene) or _says_take(scene)


def _declines(clause: Clause) -> bool:
    """As in "don't add it yet"."""
    return clause.has("adds", "takes") and any(token.has("not") for token in clause.tokens[:2])


def _is_still_looking(said: Utterance, ask: Ask) -> bool:
    if any(clause.is_question and not clause.has("explains", "adds") for clause in said.clauses):
        return True
    return said.has("wants-goods", "habit", "cheaper") or (bool(said.of_facet("topic")) and not ask.kinds)


def _says_add(scene: Scene, ask: Ask) -> bool:
    has_an_object = not ask.is_empty or bool(scene.state.shown or scene.page_product)
    return has_an_object and any(token.has("adds") for clause in scene.said.clauses for token in clause.words[:3])


def _goes_on_adding(scene: Scene) -> bool:
    """As in "and a mug too", just after something was added."""
    if scene.answering not in ("added", "variant"):
        return False
    return scene.said.has("too") or any(token.has("and") for token in scene.said.tokens[:1])


def _says_take(scene: Scene) -> bool:
    """As in "two lattes, please" and "I'll take the first one"."""
    said = scene.said
    if said.has("takes", "request") and quantity_in(said.tokens) is not None:
        return True
    return said.has("takes") and said.has("points", "ordinal") and bool(scene.state.shown)
