"""Reads a listing, or a few of a shopper's words, as concepts, sizes and cues that are the same in every language."""

from language.lexicon.concepts import glossary
from language.lexicon.scanning import scan
from language.lexicon.tokens import Token

__all__ = ["Token", "concepts_in", "glossary", "scan"]

LONGEST_CORRECTED_TEXT = 300


def concepts_in(text: str) -> list[str]:
    tokens = scan(text, typos=len(text) < LONGEST_CORRECTED_TEXT)
    return list(dict.fromkeys(token.concept for token in tokens if token.concept))
