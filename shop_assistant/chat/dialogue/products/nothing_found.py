"""Saying why there is nothing to show: all seen, unsuitable, sold out, or not sold here."""

from django.utils.translation import gettext as _

from catalog.models import Product
from catalog.search import Hit, rank
from catalog.search.word_index import current_index
from catalog.selection import Selection
from catalog.traits import script_of
from language.reader.meaning import Act, Item, Meaning
from language.text import space_scripts
from shop_assistant.chat.dialogue.calling_staff import admit_failure
from shop_assistant.chat.dialogue.products.presenting import name_asked, note_what_was_used
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import Request

MOST_RELATED = 3
# The least cosine of a product that has half the words asked for, and of one that has none.
WITH_WORDS, WITHOUT_WORDS = 0.3, 0.6


def say_nothing_found(scene: Scene, request: Request, selection: Selection) -> None:
    note_what_was_used(scene, request, selection)
    thing = selection.head.text if request.is_sentence and selection.head else name_asked(request)
    if request.skip:
        scene.reply("products", _("That is everything we have that fits."))
        return
    if selection.head or selection.is_sold:
        # "It" and "cheaper" must not go on to mean the products of an earlier subject.
        scene.state.request, scene.state.shown, scene.state.focus = None, [], []
    if selection.left_out:
        scene.reply("products", _("Sorry, we have nothing of that kind in stock that suits."))
    elif not thing or (request.is_sentence and not selection.head):
        if not scene.response.text:
            admit_failure(scene)
    else:
        scene.response.unmet_wishes = [thing]
        related = [] if selection.is_sold or request.is_sentence else _related(thing)
        scene.response.choices += [
            Choice(each, each, Meaning({Act.SEARCH: 1}, items=(Item(each),))) for each in related
        ]
        # A listing in the other language may be the very thing, under a name that the glossary lacks.
        is_readable = current_index().products_having([script_of(thing)]).all()
        sentence = _not_there(selection, is_sure=bool(is_readable) and not related)
        question = _("These may be related.") if related else _("Is there anything else you are after?")
        scene.reply("products", space_scripts(sentence % {"thing": thing}), question)


def _not_there(selection: Selection, *, is_sure: bool) -> str:
    if selection.is_sold and selection.head:
        return _("Sorry, we have no %(thing)s in stock just now.")
    if is_sure and selection.head:
        return _("Sorry, we don't sell %(thing)s.")
    return _("Sorry, I can't find “%(thing)s” in our range.")


def _related(thing: str) -> list[str]:
    """Parts, accessories and near misses go on buttons, since a card would pass them off as the thing."""
    hits = [hit.product_id for hit in rank(thing, limit=MOST_RELATED) if _is_related(hit)]
    titles = dict(Product.objects.filter(pk__in=hits).values_list("pk", "title")) if hits else {}
    return [titles[product] for product in hits]


def _is_related(hit: Hit) -> bool:
    """A few shared words and a high cosine prove little: a water pump is like any other thing with water."""
    return hit.cosine >= WITH_WORDS if 2 * hit.coverage >= 1 else hit.cosine >= WITHOUT_WORDS and not hit.coverage
