"""From the clauses of a message to a request: what, at what price, and for whom."""

from collections.abc import Sequence

from language.lexicon.clauses import Clause
from language.lexicon.prices import price_limit
from memory.facts.rules.people import SOMEONE
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity, Statement
from shop_assistant.chat.dialogue.asks.kinds import guess_kinds, head_kinds
from shop_assistant.chat.dialogue.asks.wants import wants_in
from shop_assistant.chat.dialogue.state import Ask, Want

MOST_WANTS = 16


def understand(said: Utterance, statements: Sequence[Statement] = ()) -> Ask:
    """Clauses that told a fact are left to act as that fact."""
    told = [each.quote for each in statements if each.quote and each.slot not in ("plan", "has")]
    asking = [clause for clause in said.clauses if clause.is_request or clause.is_question]
    rest = [c for c in said.clauses if c not in asking and c.words and not any(q in said.span(*c.tokens) for q in told)]
    clauses = [clause for clause in said.clauses if clause in asking or clause in rest]
    head = next(filter(None, (head_kinds(said, clause) for clause in [*asking, *rest])), [])
    kinds = [Want("kind", token.concept, said.span(token)) for token in head] or guess_kinds(said, clauses, asking)
    labels = {kind.label for kind in kinds}
    wants = {want.value: want for c in clauses for want in wants_in(said, c, head) if want.label not in labels}
    limit = next(filter(None, (price_limit(clause.tokens) for clause in reversed(clauses))), None)
    return Ask(
        kinds=kinds,
        wants=list(wants.values())[:MOST_WANTS],
        lowest=str(limit.lowest or "") if limit else "",
        highest=str(limit.highest or "") if limit else "",
        recipient=_recipient(said, asking),
        for_herself=said.cast.for_herself,
    )


def _recipient(said: Utterance, asking: Sequence[Clause]) -> Entity | None:
    cast = said.cast
    if cast.recipient and cast.recipient is not SOMEONE:
        return cast.recipient
    # "My cat is off her food. Any suggestions?" is for the cat.
    spoken_of = [cast.subject[clause] for clause in [*asking, *said.clauses] if clause in cast.explicit]
    others = [each for each in [*spoken_of, *cast.mentioned] if each and each is not SOMEONE]
    return others[0] if others and not cast.for_herself else None
