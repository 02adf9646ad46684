"""Finds where a fact's value is repeated in other text, in any language."""

import re
from collections.abc import Iterable
from typing import Self

from django.conf import settings
from django.utils import translation

from language.lexicon import glossary
from language.words import fold, is_thai, segment
from memory.facts.wording import describe
from memory.models import Fact
from memory.redaction import Span

# Shorter Thai words occur inside unrelated ones: นม (milk) in ขนม (snack).
SHORTEST_FREE_THAI = 4


class FactMatcher:
    def __init__(self, phrases: Iterable[str]) -> None:
        longest_first = sorted({phrase.strip() for phrase in phrases} - {""}, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_pattern_of, longest_first)) or "(?!)", re.IGNORECASE)

    @classmethod
    def of(cls, facts: Iterable[Fact], also: Iterable[str] = ()) -> Self:
        return cls([*(phrase for fact in facts for phrase in (*spellings_of(fact), *_descriptions_of(fact))), *also])

    def spans_in(self, text: str) -> list[Span]:
        return [match.span() for match in self._pattern.finditer(text) if _stands_alone(match)]

    def found_in(self, text: str) -> bool:
        return bool(self.spans_in(text))


def spellings_of(fact: Fact) -> list[str]:
    translations = [name for names in glossary().spellings.values() for name in names.get(fact.value, ())]
    return [fact.label, fact.value, *translations]


def is_distinctive(fact: Fact) -> bool:
    """Whether the value gives the shopper away wherever it stands. "Marisol" does; "black" and "42" do not."""
    is_uncommon = fact.value not in glossary().facets and len(fold(fact.label)) > 3
    return fact.sensitive or fact.kind == Fact.Kind.IDENTITY or is_uncommon


def _descriptions_of(fact: Fact) -> list[str]:
    return [translation.override(language)(describe)(fact) for language, _name in settings.LANGUAGES]


def _pattern_of(phrase: str) -> str:
    body = r"[\s-]*".join(re.escape(word) for word in re.split(r"[\s-]+", phrase))
    body = re.sub(r"(?<=\d),?(?=\d)", ",?", body)
    if phrase[-1].isascii() and phrase[-1].isalpha() and len(phrase) > 2:
        body = f"{body[:-1]}(?:y|ies)" if phrase.endswith("y") else f"{body}(?:e?s)?"
    before = (
        "" if is_thai(phrase) else r"(?<!\d)(?<!\d[.,])" if phrase[0].isdigit() else "(?<![a-z])(?<![a-z]['\u2019])"
    )
    after = "" if is_thai(phrase[-1]) else r"(?![.,]?\d)" if phrase[-1].isdigit() else "(?![a-z])"
    return f"{before}{body}{after}"


def _stands_alone(match: re.Match[str]) -> bool:
    if not is_thai(match[0]) or len(match[0]) >= SHORTEST_FREE_THAI:
        return True
    offset = max(match.start() - 30, 0)
    words = segment(match.string[offset : match.end() + 30])
    return match.start() - offset in {start for start, _end in words} or match.end() - offset in {
        end for start, end in words if match.start() - offset - start > 1
    }
