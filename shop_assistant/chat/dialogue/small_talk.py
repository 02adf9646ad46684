"""Greetings, thanks, asides, and messages whose meaning is not clear."""

from dataclasses import replace
from zlib import crc32

from django.utils.translation import gettext as _

from language.reader.meaning import Act, Context, Kind
from language.text import space_scripts
from shop_assistant.chat.dialogue.calling_staff import admit_failure, offer_staff
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene


def chat(scene: Scene) -> None:
    kinds = scene.meaning.kinds
    if Kind.ABOUT_BOT in kinds:
        sentence = _(
            "I'm the shop's automatic assistant. I can find products, answer questions and take your order. "
            "If you'd like a person, just say so."
        )
    elif Kind.THANKS in kinds:
        sentence = _("You're welcome!")
    elif Kind.BYE in kinds:
        sentence = _("Goodbye, and come back any time.")
    elif Kind.HELLO in kinds:
        sentence = _("How can I help you today?")
    else:
        sentence = _("I see. I'm here whenever you need anything.")
    scene.reply("greeting" if Kind.HELLO in kinds else "small-talk", sentence, final=True)


def answer_unasked(scene: Scene, agrees: bool) -> None:
    """A yes or a no, when no question is open."""
    if agrees and scene.context is Context.PRODUCTS and len(scene.state.focus) == 1:
        scene.ask("add the one shown", yes=_("Add it to my cart"), no=_("Not now"))
        scene.state.context = Context.PRODUCTS
        scene.reply("small-talk", _("Would you like it in your cart?"), final=True)
        return
    sentence = _("Good. What can I help you with?") if agrees else _("All right. I'm here whenever you need anything.")
    scene.reply("small-talk", sentence, final=True)


def ask_what_was_meant(scene: Scene) -> None:
    """Each button acts on the same message, read as that act."""
    labels = {
        Act.SEARCH: _("Find a product"),
        Act.REFINE: _("Show other products"),
        Act.DETAIL: _("Ask about this product"),
        Act.ADD: _("Add it to my cart"),
        Act.CART: _("Change my cart"),
        Act.CHECKOUT: _("Check out"),
        Act.PAID: _("I have paid"),
        Act.ORDER: _("Ask about my order"),
        Act.POLICY: _("Ask about the shop"),
        Act.COMPLAIN: _("Report a problem"),
        Act.RECALL: _("See what you remember"),
    }
    for act in (act for act in scene.meaning.guesses if act in labels):
        meaning = replace(scene.meaning, acts={act: 1}, guesses=(), told=())
        scene.response.choices.append(Choice(labels[act], labels[act], meaning))
    if scene.response.choices:
        offer_staff(scene)
        scene.reply("unclear", _("Sorry, I'm not sure I understood. Which would you like?"))
    elif scene.meaning.guesses[0] is Act.CHAT and "?" not in scene.turn.text:
        chat(scene)
    elif not scene.response.remembered:
        admit_failure(scene)


def greet(scene: Scene, *, is_first: bool) -> None:
    """By name, on the first message of a visit and whenever the shopper says hello."""
    name = next((fact for fact in scene.facts if fact.slot == "name" and fact.subject is None), None)
    response, says_hello = scene.response, Kind.HELLO in scene.meaning.kinds
    if name and (is_first or says_hello or name in response.remembered):
        hello = _("Nice to meet you, %(name)s!") if name in response.remembered else _("Welcome back, %(name)s!")
        response.text = f"{space_scripts(hello % {'name': name.label})} {response.text}".strip()
        response.used_facts += [name] if name not in response.remembered else []
    elif says_hello:
        response.text = _("Hello!") + f" {response.text}"
    elif not (response.text or response.notices or response.calls_staff):
        scene.reply("small-talk", _("Got it, thank you."), final=True)


def avoid_repeating(scene: Scene) -> None:
    """The same reply twice running reads as not listening."""
    response = scene.response
    checksum = crc32(" ".join([response.text, *response.notices]).encode())
    if checksum != scene.state.last_reply or response.calls_staff:
        scene.state.last_reply = checksum
        return
    scene.state.last_reply = 0
    if response.intent in ("small-talk", "greeting"):
        response.text = _("Just tell me what you are looking for, and I'll help.")
    elif response.unanswered:
        response.text = _("I'm afraid I don't know that either. Our staff can help: shall I call them?")
    elif scene.state.context is Context.VARIANT:
        scene.reply("", _("Once you have chosen, I can go on with your order."))
    elif response.bill_id:
        scene.reply("", _("If you would like to change anything, just tell me."))
    elif scene.state.context is not Context.ORDER:
        scene.reply("", _("If that isn't what you meant, tell me a little more, or ask for our staff."))
