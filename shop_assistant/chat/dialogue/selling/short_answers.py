"""A bare colour, name or number means little by itself. After a question, it is the answer to that question."""

from dataclasses import replace

from language.reader.meaning import Act, Context, Kind, Meaning, Topic
from sales.delivery import POSTCODE
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.selling.adding import answers_to


def as_answer(scene: Scene) -> Meaning:
    """The message's meaning in the light of what the last reply asked for."""
    meaning = scene.meaning
    if scene.context is Context.VARIANT and _chooses(scene):
        return replace(meaning, acts={Act.ADD: 1}, guesses=())
    if scene.context is not Context.ADDRESS:
        return meaning
    if POSTCODE.fullmatch(postcode := scene.turn.text.strip()):
        return Meaning({Act.CHECKOUT: 1}, delivery=replace(meaning.delivery, postcode=postcode), reader=meaning.reader)
    return replace(meaning, acts={Act.CHECKOUT: 1}, guesses=()) if _gives_delivery_details(meaning) else meaning


def _chooses(scene: Scene) -> bool:
    meaning, asked = scene.meaning, scene.state.purchases
    if asked and meaning.acts.keys() == {Act.YES} and not scene.question:
        return True  # The shopper wants it, and is asked again which.
    asks_nothing_else = meaning.guesses or meaning.acts.keys() <= {Act.REFINE, Act.CHAT}
    if not (asked and meaning.items and asks_nothing_else) or meaning.kinds or meaning.max_price:
        return False
    return any(not purchase.is_guess for purchase in answers_to(scene, meaning.items[0], asked[0]))


def _gives_delivery_details(meaning: Meaning) -> bool:
    has_details = any(vars(meaning.delivery).values()) or any(told.topic is Topic.NAME for told in meaning.told)
    asks_nothing_else = meaning.guesses or meaning.acts.keys() <= {Act.TELL, Act.CHAT, Act.ORDER, Act.YES}
    is_about_an_order = meaning.order_number or meaning.kinds & {Kind.CANCEL, Kind.CHANGE}
    return bool(has_details and asks_nothing_else and not is_about_an_order)
