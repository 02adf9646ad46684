"""Reads each language's `search.yaml`."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import yaml

from language.words import DATA, fold


@cache
def by_language() -> dict[str, dict[str, Any]]:
    return {file.parent.name: yaml.safe_load(file.read_bytes()) for file in sorted(DATA.glob("*/search.yaml"))}


def entries(cue: str) -> list[tuple[str, Any]]:
    """The keys and values under `cue`, in all languages."""
    return [entry for cues in by_language().values() for entry in cues[cue].items()]


def phrases(cue: str) -> list[str]:
    return [fold(phrase) for cues in by_language().values() for phrase in cues[cue]]


@cache
def pattern(cue: str) -> re.Pattern[str]:
    """Finds any of the cue's phrases in folded text."""
    return re.compile(any_of(phrases(cue)))


def any_of(choices: Iterable[str]) -> str:
    """A pattern for the longest choice that is not part of a longer Latin word."""
    alternatives = "|".join(map(re.escape, sorted(choices, key=len, reverse=True)))
    return f"(?<![a-z])(?:{alternatives})(?![a-z])"
