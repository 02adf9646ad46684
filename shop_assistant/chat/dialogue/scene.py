from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _

from catalog.models import Shop
from language.embeddings import Vector
from language.intents import likeliest_intent
from language.lexicon import Token
from language.lexicon.clauses import Clause
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Conversation, Fact, Turn
from shop_assistant.chat.dialogue.response import Response
from shop_assistant.chat.dialogue.state import State


@dataclass
class Scene:
    """All that the handlers of one message share. A handler returns whether it has answered."""

    turn: Turn
    said: Utterance
    state: State
    response: Response
    vector: Vector | None = None
    page_product: str = ""
    address: str = ""
    # The question that this message may be answering.
    answering: str = ""
    statements: list[Statement] = field(default_factory=list)

    @property
    def conversation(self) -> Conversation:
        return self.turn.conversation

    @property
    def facts(self) -> list[Fact]:
        return self.response.facts

    @cached_property
    def shop(self) -> Shop:
        return Shop.current()

    @cached_property
    def intent_by_example(self) -> str:
        return likeliest_intent(self.vector)

    @cached_property
    def asking(self) -> list[Clause]:
        return [clause for clause in self.said.clauses if clause.is_question or clause.is_request]

    @cached_property
    def words(self) -> list[Token]:
        return [token for clause in self.said.clauses for token in clause.words]

    def reply(self, intent: str, *sentences: str, final: bool = False) -> bool:
        self.response.intent, self.response.final = intent, final
        self.response.text = " ".join(filter(None, sentences))
        return True


def listed(items: Iterable[str]) -> str:
    *others, last = list(dict.fromkeys(items)) or [""]
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last} if others else last
