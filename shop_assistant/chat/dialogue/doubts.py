"""When the act is unsure or makes no sense here, the catalogue or the articles may settle it without a question."""

from language.reader.meaning import Act, Context, Kind
from shop_assistant.chat.dialogue import articles
from shop_assistant.chat.dialogue.products import questions, searching
from shop_assistant.chat.dialogue.products.requests import new_request
from shop_assistant.chat.dialogue.remembering import forgetting
from shop_assistant.chat.dialogue.scene import Scene

ABOUT_PRODUCTS = {Act.SEARCH, Act.REFINE, Act.DETAIL, Act.ADD}
NOT_SHOPPING = {Act.COMPLAIN, Act.ORDER, Act.PAID, Act.CART}
# Read less surely than this, a message that names a product is taken to ask for it.
SURE_OF = {Act.CHAT: 0.8, Act.RECALL: 0.7, Act.ADD: 0.7}


def settle(scene: Scene) -> bool:
    """Whether the message has been answered."""
    meaning = scene.meaning
    if scene.question == forgetting.EVERYTHING and Kind.CLEAR in meaning.kinds and not _has_cart(scene):
        # "Delete it all" answers the question. "Your cart is empty" would sound as if that had been done.
        forgetting.ask_about_everything(scene)
        return True
    if not meaning.guesses:
        acts = [act for act in meaning.acts if act is not Act.TELL]
        return len(acts) == 1 and _is_unlikely(scene, acts[0]) and _show_what_is_named(scene)
    likeliest = meaning.guesses[0]
    may_be_policy = likeliest is Act.POLICY or (likeliest not in ABOUT_PRODUCTS and Act.SEARCH not in meaning.guesses)
    at_least = articles.SURE if meaning.items and likeliest is not Act.POLICY else 0
    if may_be_policy and likeliest is not Act.CHAT and articles.try_articles(scene, at_least=at_least):
        return True
    is_shopping = likeliest not in NOT_SHOPPING
    return (
        (is_shopping and _show_what_is_named(scene))
        or (Act.DETAIL in meaning.guesses and questions.answer_about_focus(scene))
        or (Act.POLICY in meaning.guesses and articles.try_articles(scene))
    )


def _has_cart(scene: Scene) -> bool:
    return scene.turn.shopper.cart_lines.exists()


def _is_unlikely(scene: Scene, act: Act) -> bool:
    meaning = scene.meaning
    if meaning.acts[act] >= SURE_OF.get(act, 0) or meaning.kinds - {Kind.SEEN} or meaning.aspect:
        return False
    if act is Act.ADD:
        is_choosing = scene.context not in (Context.NONE, Context.ANSWER, Context.REMEMBERED) or scene.state.shown
        return not (is_choosing or any(item.quantity for item in meaning.items))
    return True


def _show_what_is_named(scene: Scene) -> bool:
    request, guesses = new_request(scene), scene.meaning.guesses
    if request.is_sentence and Act.SEARCH not in guesses:
        return False
    selection = searching.find(scene, request)
    is_named = selection.head or not (request.is_sentence or selection.is_whole_shop)
    is_sold = selection.is_sold and is_named and not selection.missing
    # Where a search is likeliest anyway, the nearest products are a better answer than a question.
    is_near = guesses[:1] == (Act.SEARCH,) and selection.offers and (selection.used or not selection.is_whole_shop)
    if is_sold or is_near:
        searching.answer(scene, request, selection)
    return bool(is_sold or is_near)
