"""A product's own words: its title, description, specifications and options."""

import re

from catalog.models import Product, Variant
from catalog.specifications import specification_text
from infrastructure.turn_cache import once_a_turn
from language.words import fold

SENTENCE_END = re.compile(r"\n+|(?<=[a-z)%]{2}[.!?])\s+(?=[A-Z])|\s+[•|]\s+|\s-\s?(?=[ก-๎])")
LONGEST_LINE = 140
_folded = once_a_turn(fold)


def specification_lines(product: Product) -> list[str]:
    return [f"{name}: {value}" for name, value in product.specifications.items()]


def lines_of(product: Product) -> list[str]:
    """The specifications, then the description a sentence or list item at a time."""
    sentences = [sentence.strip(" -•*") for sentence in SENTENCE_END.split(product.description)]
    pieces = [piece for sentence in sentences if sentence for piece in _shortened(sentence)]
    return list(dict.fromkeys([*specification_lines(product), *pieces]))


def _shortened(sentence: str) -> list[str]:
    """Thai marks no end of a sentence, so a long run is cut at its spaces."""
    if len(sentence) <= LONGEST_LINE:
        return [sentence]
    pieces = [""]
    for phrase in re.split(r"(?<=[ก-๎,;])\s+(?=[^\d\s]{8})", sentence):
        if len(pieces[-1]) + len(phrase) > LONGEST_LINE * 2 // 3:
            pieces.append("")
        pieces[-1] = f"{pieces[-1]} {phrase}".strip()
    return list(filter(None, pieces))


def folded_text(variant: Variant) -> str:
    product = variant.product
    names = [product.title, product.category, *product.tags, *variant.options.values()]
    return _folded("\n".join([*names, product.description, specification_text(product.specifications)]))
