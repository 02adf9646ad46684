"""Answering from the shop's articles."""

from django.utils.translation import gettext as _

from language.reader.meaning import Act, Meaning
from memory.knowledge.search import Passage, search
from shop_assistant.chat.dialogue.calling_staff import admit_failure, offer_staff
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.handoff.models import Handoff

# An article this sure is quoted without its title.
SURE = 0.85
# One this near may still help, so its title is offered.
NEAR = 0.15
# The topics of the policy that goes with each sort of trouble.
POLICIES: dict[str, set[str]] = {
    Handoff.Reason.COMPLAINT: {"damaged", "wrong-item", "warranty", "late-delivery"},
    Handoff.Reason.DANGER: {"damaged", "warranty", "allergic-reaction"},
    Handoff.Reason.ORDER: {"cancel-order", "change-order", "change-address"},
}


def answer_from_articles(scene: Scene) -> None:
    nearest = _nearest(scene)
    if nearest and nearest[0].confident:
        _quote(scene, nearest[0])
        return
    if nearest and nearest[0].score >= NEAR:
        title = nearest[0].title
        scene.response.choices.append(Choice(title, title, Meaning({Act.POLICY: 1})))
        admit_failure(scene, _("Our answer to “%(title)s” may help.") % {"title": title})
    else:
        admit_failure(scene)


def try_articles(scene: Scene, *, at_least: float = 0) -> bool:
    """For a question that the catalogue cannot answer, such as "do you sell gift cards?"."""
    passage = next((each for each in _nearest(scene) if each.confident and each.score >= at_least), None)
    if passage:
        _quote(scene, passage)
    return passage is not None


def answer_haggling(scene: Scene) -> None:
    """The shop may have a standing discount for just such a shopper."""
    if Act.POLICY in scene.meaning.acts or (not scene.state.shown and try_articles(scene)):
        return
    scene.reply("haggle", _("I can't change prices myself, but I can ask our staff for you."))
    offer_staff(scene)


def add_policy(scene: Scene) -> None:
    """While staff are being called about trouble after a sale, tells the shop's policy on it, if there is one."""
    response, wanted = scene.response, POLICIES.get(scene.response.calls_staff)
    if (
        wanted
        and not response.passages
        and (passage := next((p for p in _nearest(scene, 10) if p.topics & wanted), None))
    ):
        response.passages = [passage]
        scene.reply("handoff", f"{passage.title}\n{passage.text}")


def _nearest(scene: Scene, limit: int = 1) -> list[Passage]:
    """What the shopper tells about themselves is no part of the question."""
    question = scene.turn.text
    for told in scene.meaning.told:
        question = question.replace(told.quote, " ")
    return search(question.strip() or scene.turn.text, limit=limit, language=scene.response.language)


def _quote(scene: Scene, passage: Passage) -> None:
    """A bare "Yes" could look like the answer to another question, so all but a sure match keeps its title."""
    response = scene.response
    response.passages = [passage]
    is_sure, is_foreign = passage.score >= SURE, passage.language != response.language
    lines = [
        _("Here is the shop's own answer. We only have it in its original language:") if is_foreign else "",
        "" if is_sure else passage.title,
        passage.text,
    ]
    # A model would only repeat an article that the shopper chose by its title.
    scene.reply("knowledge", "\n".join(filter(None, lines)), final=scene.meaning.reader == "button" and not is_foreign)
