"""What "this", "the second one" and a SKU point at."""

from catalog.models import Product, Variant
from language.lexicon import Token
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask


def pointed_at(scene: Scene, ask: Ask, *, refines: bool) -> list[int] | None:
    said = scene.said
    if picked := [variant.product_id for variant in by_sku(scene)] or by_position(scene):
        return picked
    if said.has("cheaper", "others") or not said.has("points", "size", "price", "facet"):
        return None
    if (refines or ask.kinds) and not said.has("nearest"):
        return None
    return on_page(scene) or None


def on_page(scene: Scene) -> list[int]:
    """The product whose page the widget is open on."""
    products = Product.objects.filter(published=True, handle=scene.page_product)
    return list(products.values_list("pk", flat=True)) if scene.page_product else []


def by_sku(scene: Scene) -> list[Variant]:
    codes = [token.word for token in scene.said.tokens if _could_be_sku(token)]
    return list(Variant.objects.filter(sku__in=[*codes, *map(str.upper, codes)])) if codes else []


def by_position(scene: Scene) -> list[int]:
    """The cards meant by "the second one" or "the first two"."""
    shown, tokens, picked = scene.state.shown, scene.said.tokens, []
    for place, token in enumerate(tokens):
        if not token.has("ordinal"):
            continue
        position = int(token.value_of("ordinal"))
        count = next((int(t.number) for t in tokens[max(place - 2, 0) : place + 2] if t.number and t.has("digit")), 1)
        count = 1 if scene.said.has("adds", "cart", "takes") else count
        picked += shown[-count:] if position == 0 else shown[position - 1 : position - 1 + count]
    return picked


def _could_be_sku(token: Token) -> bool:
    return token.has("code") or (token.word.isdigit() and len(token.word) > 5)
