"""What a variant's options say of it, in the terms of `catalog.traits`."""

import re
from functools import lru_cache
from itertools import pairwise

from catalog.models import Variant
from catalog.traits import age_traits, facet_traits, lineages, word_traits
from language.lexicon import Token, glossary, scan
from language.lexicon.labels import denied, read_as
from language.lexicon.sizes import plain_number, system_of
from language.words import fold


def variant_traits(variant: Variant) -> list[str]:
    return sorted({trait for option in variant.options.items() for trait in option_traits(*option)})


@lru_cache(maxsize=4096)
def option_traits(name: str, value: str) -> frozenset[str]:
    name_tokens, tokens = scan(name, typos=False), scan(value, typos=False)
    facet = next((token.value_of("facet") for token in name_tokens if token.has("facet")), "")
    ruled_out = denied(tokens)
    concepts = {token.concept for token in tokens if token.concept and token not in ruled_out}
    if not any(token.facet == facet for token in tokens):
        concepts |= read_as(facet, value, heading=name)
    # A shade called Honey has no honey in it.
    risks = set() if facet == "colour" else {f"risk:{each}" for c in concepts for each in glossary().contents(c)}
    lineage = lineages(concepts)
    traits = (
        {f"has:{each}" for each in lineage} | {f"option:{each}" for each in concepts} | facet_traits(concepts) | risks
    )
    for size in _sizes(tokens, named_as_size=any(token.has("size", "body") for token in name_tokens)):
        traits |= {f"size:{size}", f"sized:{system_of(size)}"}
    traits |= {whole_option(value), *(f"size:{count}pack" for count in _counts(tokens))}
    traits |= {f"no:{token.concept}" for token in ruled_out if token.concept}
    traits |= {f"no:{each}" for concept in concepts for each in glossary().related(concept, "lacks")}
    if any(first.number and second.is_plain for first, second in pairwise(tokens[1:])):
        traits.add("edition")
    is_range = any(system_of(token.size) == "range" for token in tokens if token.size)
    return frozenset(traits | word_traits(value, tokens) | (age_traits(tokens) if is_range else set()))


def whole_option(value: str) -> str:
    return "value:" + re.sub(r"[\s-]", "", fold(value))


def _sizes(tokens: list[Token], *, named_as_size: bool) -> list[str]:
    """Under "Size", any letter or number is one. Elsewhere only a measure is, or a number that opens the value."""
    if named_as_size:
        sizes = [token.size or token.value_of("letter") for token in tokens if token.size or token.has("letter")]
    else:
        sizes = [token.size for token in tokens if token.size]
        tokens = [token for token in tokens if not token.has("plus")][:1]
    return sizes + [plain_number(token.number) for token in tokens if token.number is not None]


def _counts(tokens: list[Token]) -> list[str]:
    """A "Box of 12" and "12 pouches" are both packs of 12."""
    numbers = [plain_number(token.number) for token in tokens if token.number is not None]
    return numbers if len(numbers) == 1 and any(token.has("counter", "pack") for token in tokens) else []
