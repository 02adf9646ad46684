"""Saying why there is nothing to show: all seen, unsuitable, sold out, or not sold here."""

from django.utils.translation import gettext as _

from catalog.models import Product
from catalog.search.word_index import current_index
from catalog.selection import Selection
from language.reader.meaning import Act, Item, Meaning
from language.text import space_scripts
from shop_assistant.chat.dialogue.calling_staff import admit_failure
from shop_assistant.chat.dialogue.products.presenting import name_asked, note_what_was_used
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Request

MOST_RELATED = 3


def say_nothing_found(scene: Scene, request: Request, selection: Selection) -> None:
    note_what_was_used(scene, request, selection)
    thing = selection.head.text if request.is_sentence and selection.head else name_asked(request)
    if request.skip:
        scene.reply("products", _("That is everything we have that fits."))
        return
    # "It" and "cheaper" must not go on to mean the products of an earlier subject.
    scene.state.request, scene.state.shown, scene.state.focus = None, [], []
    if selection.left_out:
        scene.reply("products", _("Sorry, we have nothing of that kind in stock that suits."))
    elif not thing:
        if not scene.response.text:
            admit_failure(scene)
    else:
        scene.response.unmet_wishes = [thing]
        sentence = _not_there(request, selection) % {"thing": thing}
        scene.reply("products", space_scripts(sentence), _offer_related(scene, selection))


def _not_there(request: Request, selection: Selection) -> str:
    if selection.is_sold:
        return _("Sorry, we have no %(thing)s in stock just now.")
    if request.is_sentence and not selection.head:
        return _("Sorry, I couldn't find anything for %(thing)s.")
    return _("Sorry, we don't sell %(thing)s.")


def _offer_related(scene: Scene, selection: Selection) -> str:
    """Products that have the word in their name, such as parts and accessories, go on buttons and not on cards."""
    index, head = current_index(), selection.head
    words = {trait for trait in head.named if trait.startswith("word:")} if head and not selection.is_sold else set()
    related = index.product_ids[index.products_having(words)][: 10 * MOST_RELATED].tolist()
    products = Product.objects.filter(pk__in=related, published=True, title__icontains=head.text if head else "")
    titles = list(products.values_list("title", flat=True)[:MOST_RELATED]) if related else []
    scene.response.choices += [Choice(each, each, Meaning({Act.SEARCH: 1}, items=(Item(each),))) for each in titles]
    return _("We do have things that go with it.") if titles else _("Is there anything else you are after?")
