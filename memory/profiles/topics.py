"""What a shopper keeps asking about, and in which language."""

from collections import Counter

from language.lexicon import concepts_in, glossary
from language.text import detect_language
from memory.facts.quotes import without_statements
from memory.models import Shopper, Turn

LATEST_MESSAGES = 100
READ_OF_EACH = 500
MESSAGES_FOR_LANGUAGE = 20
MOST_TOPICS = 8
# Kinds of product and shop matters. Ingredients, diets and conditions are left to facts, which know about consent.
FACETS = ("kind", "topic")


def topics_of(shopper: Shopper) -> list[str]:
    """What was stated as a fact is not counted: it would stay here after it had stopped being true."""
    turns = list(shopper.turns.filter(role=Turn.Role.USER, is_remembered=True).order_by("-pk")[:LATEST_MESSAGES])
    counts = Counter(
        concept
        for text in without_statements(turns).values()
        for concept in concepts_in(text[:READ_OF_EACH])
        if glossary().facets.get(concept) in FACETS
    )
    return [concept for concept, _count in counts.most_common(MOST_TOPICS)]


def language_of(shopper: Shopper) -> str:
    """The one mostly written in: a Thai shopper's closing "thanks" does not make the profile English."""
    texts = shopper.turns.filter(role=Turn.Role.USER).order_by("-pk").values_list("text", flat=True)
    counts = Counter(filter(None, (detect_language(text, "") for text in texts[:MESSAGES_FOR_LANGUAGE])))
    return counts.most_common(1)[0][0] if counts else shopper.language or "en"
