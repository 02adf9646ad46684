"""The "remember me" buttons of the chat page and of LINE."""

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from language.reader.meaning import Act, Context, Meaning
from memory.facts.current import current_facts
from memory.facts.wording import describe
from memory.models import Conversation, Trace, Turn
from memory.shoppers import set_consent
from memory.turns import store_turn
from sales.addresses import save_address
from shop_assistant.chat.dialogue.remembering.consent import SENSITIVE
from shop_assistant.chat.handoff.states import is_handed_off
from shop_assistant.chat.state import State


@transaction.atomic
def answer_consent(conversation: Conversation, *, remember: bool) -> Turn | None:
    """Records the answer. If a health detail was told before a yes, returns the question that it now needs."""
    shopper = conversation.shopper
    conversation.lock()
    set_consent(shopper, remember=remember, source=conversation.channel, conversation=conversation)
    if ordered := conversation.bills.placed().order_by("agreed_at").last():
        save_address(ordered)
    state = State.load(conversation.state)
    # While another question is open, this one is left to a later reply.
    if not conversation.uses_memory or state.asked_for_sensitive or state.question or is_handed_off(conversation):
        return None
    if not (waiting := [fact for fact in current_facts(shopper, conversation) if fact.only_in_id and fact.sensitive]):
        return None
    language = state.language or shopper.language or "en"
    with translation.override(language):
        question = _("May I keep health and religious details like this for your next visits too?")
        text = "\n".join([question, *(f"• {describe(fact)}" for fact in waiting)])
        state.taps = {_("Yes, keep it"): Meaning({Act.YES: 1}), _("No, just this chat"): Meaning({Act.NO: 1})}
    state.question, state.context, state.asked_for_sensitive = SENSITIVE, Context.CONFIRM, True
    conversation.save_state(state.dump())
    turn, _is_new = store_turn(conversation, role=Turn.Role.ASSISTANT, text=text)
    choices = [{"label": answer, "text": answer} for answer in state.taps]
    Trace.objects.create(reply=turn, intent="consent", language=language, choices=choices)
    return turn
