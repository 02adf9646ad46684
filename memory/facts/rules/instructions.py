"""How she wants to be answered: briefly, or in one language."""

from collections.abc import Iterator

from language.lexicon.clauses import Clause
from language.lexicon.window import find
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact


def instructions(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if not clause.has("answering") or clause.has("not") or said.is_one_off(clause):
        return
    quote = said.span(*clause.words)
    if clause.has("brief"):
        yield Statement(Fact.Kind.INSTRUCTION, "length", "brief", quote, quote)
    if (tongue := find(clause.tokens, "tongue")) and not _only_wonders(clause):
        yield Statement(Fact.Kind.INSTRUCTION, "language", tongue.token.value_of("tongue"), quote, quote)


def _only_wonders(clause: Clause) -> bool:
    """As in "do you speak Thai?"."""
    return clause.is_question and clause.has("you") and not clause.has("habit", "request")
