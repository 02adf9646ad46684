"""Which turns are worth a model call. Most hold nothing to remember."""

from django.db.models import Q

from language.lexicon import scan
from language.lexicon.clauses import Clause, split
from memory.facts.quotes import without_statements
from memory.models import Trace, Turn

READ_OF_EACH = 2000
# Thai often leaves the pronoun out, so verbs of feeling, living and habit count as well.
PERSONAL = ("self", "my", "likes", "dislikes", "avoids", "allergy", "reaction", "habit", "wears", "lives", "works")
ERRANDS = ("supposing", "my-order", "checkout", "forget", "reaches", "complaint")
ROUTINE_INTENTS = ("cart", "again", "order", "forget", "consent", "handoff")


def may_hold_fact(text: str) -> bool:
    return any(map(_tells_of_her, split(scan(text[:READ_OF_EACH], typos=False))))


def is_settled(turn: Turn) -> bool:
    """Whether it was an errand, came past her daily limit on model calls, or told only what the rules took."""
    needs_no_call = Q(intent__in=ROUTINE_INTENTS) | Q(fallback=Trace.Fallback.LIMIT)
    if Trace.objects.filter(needs_no_call, reply__reply_to=turn).exists():
        return True
    return not may_hold_fact(without_statements([turn])[turn.pk])


def _tells_of_her(clause: Clause) -> bool:
    if clause.is_question or clause.has(*ERRANDS) or (clause.is_request and not clause.has("habit")):
        return False
    has_content = any(token.concept or token.is_plain or token.size or token.number for token in clause.tokens)
    return has_content and (clause.has(*PERSONAL) or bool(clause.of_facet("kin")))
