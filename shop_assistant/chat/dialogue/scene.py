from dataclasses import dataclass
from functools import cached_property

from catalog.models import Shop
from language.reader.meaning import Act, Context, Meaning
from language.text import listed as listed
from memory.models import Conversation, Fact, Turn
from shop_assistant.chat.dialogue.response import Choice, Response
from shop_assistant.chat.state import State

SURE = 0.8


@dataclass
class Scene:
    """All that the handlers of one message share."""

    turn: Turn
    meaning: Meaning
    state: State
    response: Response
    page_product: str = ""
    address: str = ""
    # What the previous reply showed, and the yes or no question that it asked. `state` holds those of this reply.
    context: Context = Context.NONE
    question: str = ""

    @property
    def conversation(self) -> Conversation:
        return self.turn.conversation

    @property
    def facts(self) -> list[Fact]:
        return self.response.facts

    @cached_property
    def shop(self) -> Shop:
        return Shop.current()

    @property
    def may_ask(self) -> bool:
        """Whether this reply has room for a yes or no question, since it asks for nothing else."""
        asks_for_details = self.state.context in (Context.VARIANT, Context.ADDRESS, Context.BILL, Context.ORDER)
        return not (self.state.question or asks_for_details or self.response.calls_staff)

    def is_sure_of(self, act: Act) -> bool:
        """Sure enough for what cannot be undone."""
        return self.meaning.acts.get(act, 0) >= SURE

    def reply(self, intent: str, *sentences: str, final: bool = False) -> bool:
        """Adds a paragraph. `final` says that a model has nothing to add to the reply."""
        response = self.response
        response.intent, response.final = response.intent or intent, response.final or final
        response.text = "\n\n".join(filter(None, [response.text, " ".join(filter(None, sentences))]))
        return True

    def ask(self, question: str, *, yes: str, no: str) -> None:
        """Leaves a yes or no question open, with its two buttons. `question` is a key of `dispatch.ANSWERS`."""
        self.state.question = question
        self.response.choices = [Choice(yes, yes, Meaning({Act.YES: 1})), Choice(no, no, Meaning({Act.NO: 1}))]

    def call_staff(self, reason: str, *sentences: str) -> None:
        self.response.calls_staff = self.response.calls_staff or reason
        self.reply("handoff", *sentences, final=True)
