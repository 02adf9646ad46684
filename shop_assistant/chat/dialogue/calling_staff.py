"""When a person is needed: the shopper asks for one, has trouble after a sale, or keeps getting no answer."""

from django.utils.translation import gettext as _

from language.reader.meaning import Act, Kind, Meaning
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.handoff.models import Handoff

MOST_FAILURES = 3


def ask_for_a_person(scene: Scene) -> None:
    scene.call_staff(Handoff.Reason.ASKED)


def report_trouble(scene: Scene) -> None:
    kinds = scene.meaning.kinds
    if Kind.HARM in kinds:
        advice = _(
            "I'm very sorry. Please stop using it and get medical help now. "
            "If it is serious, or breathing is hard, call an ambulance (1669 in Thailand)."
        )
        scene.call_staff(Handoff.Reason.DANGER, advice)
    elif Kind.HAZARD in kinds:
        advice = _(
            "I'm very sorry. Please stop using it now, and disconnect it if you can do that safely. "
            "If anyone is hurt, get medical help."
        )
        scene.call_staff(Handoff.Reason.DANGER, advice)
    else:
        scene.call_staff(Handoff.Reason.COMPLAINT, _("I'm sorry about that. Your order number and a photo will help."))


def admit_failure(scene: Scene, suggestion: str = "") -> bool:
    scene.response.unanswered = True
    scene.state.failures += 1
    if scene.state.failures >= MOST_FAILURES:
        scene.response.calls_staff, scene.state.failures = Handoff.Reason.FAILURE, 0
        return scene.reply("unknown", _("Sorry, I don't have an answer to that either."))
    offer_staff(scene)
    return scene.reply("unknown", _("Sorry, I don't have an answer to that."), suggestion, _("Shall I ask our staff?"))


def offer_staff(scene: Scene) -> None:
    """Adds the button, and lets a plain yes call them."""
    scene.state.question = "call staff"
    scene.response.choices.append(staff_button())


def staff_button() -> Choice:
    return Choice(_("Ask our staff"), _("I would like to talk to a person"), Meaning({Act.STAFF: 1}))


def answer_offer_of_staff(scene: Scene, agrees: bool) -> None:
    if agrees:
        ask_for_a_person(scene)
    else:
        scene.reply("small-talk", _("All right. Is there anything else I can help with?"), final=True)
