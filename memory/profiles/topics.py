"""What a shopper keeps asking about."""

from collections import Counter

from language.lexicon import concepts_in, glossary
from memory.models import Shopper, Turn
from memory.sayings import without_statements

LATEST_MESSAGES = 100
READ_OF_EACH = 500
MOST_TOPICS = 8
# Kinds of product and shop matters. Ingredients, diets and conditions are left to facts, which know about consent.
FACETS = ("kind", "topic")


def topics_of(shopper: Shopper) -> list[str]:
    """What she stated as a fact is not counted: it would stay here after it had stopped being true."""
    turns = list(shopper.turns.filter(role=Turn.Role.USER, carries=True).order_by("-pk")[:LATEST_MESSAGES])
    counts = Counter(
        concept
        for text in without_statements(turns).values()
        for concept in concepts_in(text[:READ_OF_EACH])
        if glossary().facets.get(concept) in FACETS
    )
    return [concept for concept, _count in counts.most_common(MOST_TOPICS)]
