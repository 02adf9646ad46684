"""From a message to a request: a new one, or the last one changed by "in blue?" or "anything cheaper?"."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from catalog.keywords import keywords_in
from catalog.models import Product
from catalog.name_matching import head_of
from catalog.prices import variants_for_sale
from catalog.search.word_index import current_index
from language.reader.meaning import Context, Item, Kind, Person, Role
from memory.facts.people import named_in, related_in
from shop_assistant.chat.dialogue.products.people import following, people_in
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import Request

CENT = Decimal("0.01")
MOST_ITEMS, MOST_WORDS, MOST_SKIPPED = 3, 4, 60
ALTERNATIVES = {Kind.CHEAPER, Kind.DEARER, Kind.MORE}
# Added to a recipient who is only a guess, so that the shopper's own avoidances still apply.
WITH_THE_SHOPPER = Person("", Role.COMPANION)


def new_request(scene: Scene) -> Request:
    meaning = scene.meaning
    # "Pyjamas for Ton" may be read with the name as a product, or with no name at all.
    known = named_in(rest_of_message(scene), {fact.subject for fact in scene.facts if fact.subject})
    items = [item for item in meaning.items if not (known and known.name in item.name and len(meaning.items) > 1)]
    request = Request(
        _joined(items, scene.turn.text),
        purpose=meaning.purpose,
        without=meaning.without,
        min_price=meaning.min_price,
        max_price=meaning.max_price,
        people=people_in(scene) or ((Person(known.name, Role.RECIPIENT), WITH_THE_SHOPPER) if known else ()),
        cheapest_first=Kind.CHEAPEST in meaning.kinds,
        on_sale=Kind.ON_SALE in meaning.kinds,
    )
    return request if any(item.name for item in items) else as_sentence(scene, request)


def as_sentence(scene: Scene, request: Request) -> Request:
    return replace(request, items=(replace(request.items[0], name=rest_of_message(scene)),), is_sentence=True)


def _joined(items: Sequence[Item], text: str) -> tuple[Item, ...]:
    """Sizes and colours with no name of their own are alternatives for the first item, or one that was cut in two."""
    named: list[Item] = []
    for item in (item for item in items if item.name):
        if named and _is_one_item(named[-1].name, item.name, text):
            # "Dog food, lamb recipe" is one item.
            last = named.pop()
            named.append(Item(f"{last.name} {item.name}", last.size or item.size, last.colour or item.colour))
        else:
            named.append(Item(item.name, item.size, item.colour))
    first, *others = named or [Item()]
    alike = [first, *(item for item in items if not item.name)]
    size, colour = (
        " ".join(dict.fromkeys(filter(None, each))) for each in zip(*((i.size, i.colour) for i in alike), strict=True)
    )
    return (Item(first.name, size, colour), *others)[:MOST_ITEMS]


def _is_one_item(first: str, second: str, text: str) -> bool:
    """Thai lists its items with spaces between them, and English does not."""
    touch = (f"{first} {second}" if (first + second).isascii() else first + second) in text
    return touch or not all(head_of(keywords_in(name), current_index()) for name in (first, second))


def rest_of_message(scene: Scene, *more: str) -> str:
    """The words that the reader did not mark, in which it may have missed the product or the point asked."""
    meaning, text = scene.meaning, "" if scene.meaning.reader == "button" else scene.turn.text
    options = [option for item in meaning.items for option in (item.size, item.colour) if len(option) > 1]
    prices = [form for price in (meaning.min_price, meaning.max_price) if price for form in (f"{price:,}", f"{price}")]
    # What was read as someone may be the product, as in "my mouse has died".
    people = [each.words for each in meaning.people if each.role is not Role.MENTIONED or related_in(each.words)]
    told = [each.value for each in meaning.told] + people
    for words in filter(None, [*more, *told, *meaning.without, *options, *prices]):
        text = text.replace(words, " ")
    return " ".join(text.split())


def is_follow_up(scene: Scene) -> bool:
    """Whether the message goes on about the last search. One that names another kind of product does not."""
    if scene.state.request is None:
        return False
    index, earlier = current_index(), scene.state.shown or scene.state.seen
    on_show = index.positions_of(earlier)
    names = [item.name for item in scene.meaning.items if item.name]
    for name in names or [rest_of_message(scene)]:
        head = head_of(keywords_in(name), index, is_sentence=not names)
        is_shown = head and index.products_having(head.named)[on_show].any()
        if head and not is_shown and (head.facet == "kind" or (names and head.facet == "word")):
            return False
    return True


def narrows_the_last(scene: Scene) -> bool:
    """Whether a message read as a new search only adds a size, colour or price to the cards on show."""
    meaning, request = scene.meaning, scene.state.request or Request()
    options = any(item.size or item.colour for item in meaning.items)
    narrows = options or meaning.max_price or meaning.min_price or meaning.without or meaning.kinds
    earlier = {each.named for item in request.items for each in keywords_in(item.name)}
    is_same = {each.named for item in meaning.items for each in keywords_in(item.name)} <= earlier
    is_on_show = scene.context in (Context.PRODUCTS, Context.NARROW)
    # Naming the product again may be a new errand, for someone else than before.
    is_for_the_same = not (request.people and any(item.name for item in meaning.items))
    return bool(narrows) and is_same and is_on_show and is_for_the_same and not meaning.purpose and is_follow_up(scene)


def same_errand(scene: Scene, request: Request) -> Request:
    """After shirts for a brother, "and shoes?" is likely for him, but not so surely that the shopper may not share."""
    earlier = scene.state.request
    if request.people or not earlier or not earlier.people:
        return request
    return replace(request, people=(*earlier.people, WITH_THE_SHOPPER)[-MOST_ITEMS:])


def refined(scene: Scene, earlier: Request) -> Request:
    meaning, new = scene.meaning, new_request(scene)
    if meaning.kinds & ALTERNATIVES:
        earlier = _alternatives(scene, earlier)
    change = new.items[0]
    items = [
        replace(each, size=change.size or each.size, colour=change.colour or each.colour) for each in earlier.items
    ]
    words = _options_named(change) if new.is_sentence else " ".join(item.name for item in new.items).strip()
    prices = new if new.min_price or new.max_price else earlier
    return replace(
        earlier,
        items=tuple(items),
        purpose=new.purpose or earlier.purpose,
        narrowed_by=_narrowed_by(earlier.narrowed_by, words),
        without=(*earlier.without, *new.without)[-MOST_WORDS:],
        min_price=prices.min_price,
        max_price=prices.max_price,
        people=following(earlier.people, new.people),
        cheapest_first=new.cheapest_first,
        on_sale=new.on_sale,
        skip=earlier.skip if Kind.MORE in meaning.kinds else (),
    )


def _options_named(change: Item) -> str:
    others = (each for each in keywords_in(change.name) if not (change.size and each.facet == "size"))
    return " ".join(each.text for each in others if each.facet not in ("filler", "word", "number", "kind"))


def _narrowed_by(earlier: tuple[str, ...], words: str) -> tuple[str, ...]:
    """After "the linen ones", "and cotton?" means instead of linen."""
    facets = {each.facet for each in keywords_in(words)}
    kept = [text for text in earlier if facets.isdisjoint(each.facet for each in keywords_in(text))]
    return tuple(filter(None, [*kept, words]))[-MOST_WORDS:]


def _alternatives(scene: Scene, earlier: Request) -> Request:
    kinds, state = scene.meaning.kinds, scene.state
    if Kind.MORE in kinds and scene.response.remembered:
        return replace(earlier, skip=())  # "I'm an XL, show me again" wants the same products in that size.
    if Kind.MORE in kinds:
        return replace(earlier, skip=(*earlier.skip, *state.shown)[-MOST_SKIPPED:])
    if not (prices := _prices_on_show(scene)):
        return earlier
    low, high = (prices[-1] + CENT, None) if Kind.DEARER in kinds else (None, prices[0] - CENT)
    return replace(earlier, min_price=low, max_price=high)


def widened(scene: Scene, request: Request) -> Request:
    """For "cheaper" or "others", when nothing else has all the words asked for."""
    items = tuple(replace(item, name=_kind_of(item.name, request, scene)) for item in request.items)
    is_new = any(item.name for item in scene.meaning.items)
    return replace(request, items=items, narrowed_by=request.narrowed_by[-1:] if is_new else ())


def _kind_of(name: str, earlier: Request, scene: Scene) -> str:
    """Something cheaper than the leather pair need not be leather, but a cheaper cordless drill is still cordless."""
    keywords = keywords_in(name)
    head = head_of(keywords, current_index(), is_sentence=earlier.is_sentence)
    if head and head.facet == "kind":
        kept = ("feature", "free", "diet", "animal", "audience", "platform", "need")
        return " ".join(each.text for each in keywords if each is head or each.facet in kept)
    if earlier.is_sentence:
        return name
    categories = Product.objects.filter(pk__in=scene.state.focus[:1]).values_list("category", flat=True)
    return next((each.rpartition(">")[2] for each in categories if each), head.text if head else name)


def _prices_on_show(scene: Scene) -> list[Decimal]:
    """What each card says that its product costs at least."""
    variants = sorted(variants_for_sale(scene.state.variants_shown), key=lambda each: -each.current_price)
    least = {each.product_id: each.current_price for each in variants}
    return sorted(price for product, price in least.items() if product in scene.state.focus)
