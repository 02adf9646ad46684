"""One key for an option value, however the shop spells it."""

from functools import lru_cache

from language.lexicon import Token, scan
from language.lexicon.sizes import plain_number, system_of

# Sizes to wear, weights and volumes have rules of their own.
NO_PICKS = {"letter", "y", "mo", "range", "g", "ml"}


@lru_cache(maxsize=4096)
def key_of(name: str, value: str) -> str:
    """The same for "King 6ft" and "6 ฟุต", and for "90 count" and "90 เม็ด". Empty for a colour or a size to wear."""
    tokens, heading = words_of(value), scan(name, typos=False)
    sizes = [token.size for token in tokens if token.size and not token.has("single")]
    numbers = [token.number for token in tokens if token.number is not None and not token.size]
    if len(sizes) == 1 and system_of(sizes[0]) == "code" and any(token.has("size", "facet") for token in heading):
        return sizes[0]
    if NO_PICKS & set(map(system_of, sizes)) or _glossary_explains(heading, tokens):
        return ""
    if len(sizes) == 1 and not numbers and system_of(sizes[0]) not in ("code", "number"):
        return sizes[0]
    if len(numbers) == 1 and not sizes and (tokens[0].number is not None or any(t.has("counter") for t in tokens)):
        return plain_number(numbers[0]) + ("pack" if len(tokens) > 1 and numbers[0] % 1 == 0 else "")
    return " ".join(token.size or token.concept or token.word for token in tokens)[:60]


def words_of(value: str) -> list[Token]:
    return [token for token in scan(value, typos=False) if not token.has("pause", "and", "stop")]


def _glossary_explains(heading: list[Token], tokens: list[Token]) -> bool:
    """A colour, a size to wear, or a flavour or material."""
    if any(token.has("facet:colour") for token in heading):
        return True
    is_size = any(token.has("size", "body") for token in heading)
    if is_size and all(token.has("letter", "size") or token.word.isdigit() for token in tokens):
        return True
    return all(token.facet in ("substance", "feature") or token.has("filler") for token in tokens)
