"""Visits to a shop, in English and Thai by turns. No message comes twice, so no cache can answer for the embedder."""

import random
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import yaml

NUMBERS = {"price": range(300, 4000, 5), "shoe": range(36, 45), "count": range(2, 9)}


def visits(seed: int = 0) -> Iterator[list[str]]:
    script = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    chance, said = random.Random(seed), set[str]()
    for language in cycle(["en", "th"]):
        yield [_new_message(script[language], kind, chance, said) for kind in script["visit"]]


def _new_message(language: dict[str, Any], kind: str, chance: random.Random, said: set[str]) -> str:
    for _ in range(1000):
        words = {slot: chance.choice(choices) for slot, choices in (language["words"] | NUMBERS).items()}
        if (text := str(chance.choice(language["kinds"][kind]).format(**words))) not in said:
            said.add(text)
            return text
    raise ValueError(f"messages.yaml has run out of ways of {kind}.")
