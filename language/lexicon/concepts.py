"""What the glossary knows about things: that suede is leather, and that shrimp paste has shrimp in it."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent.parent / "data"
# Facets that are not scales. A shopper can be many of these at once, but has one roast or one skin type.
OPEN_FACETS = frozenset(
    {"kind", "substance", "colour", "pattern", "diet", "audience", "animal", "need", "feature"}
    | {"condition", "occupation", "place", "topic", "kin"}
    # What `catalog.keywords` calls a word that is not in the glossary.
    | {"word", "filler", "number", "size", "free"}
)
# Facets whose members are someone, and not something.
BEINGS = ("kin", "animal")


def read_data(path: Path) -> Any:
    # The base loader keeps "no" and "off" as words.
    return yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)  # noqa: S506


def languages() -> list[str]:
    return sorted(file.parent.name for file in DATA.glob("*/glossary.yaml"))


def is_scale(facet: str) -> bool:
    return bool(facet) and facet not in OPEN_FACETS


class Glossary:
    def __init__(self) -> None:
        facets = read_data(DATA / "concepts.yaml")
        self.facets: dict[str, str] = {concept: facet for facet, members in facets.items() for concept in members}
        self.members: dict[str, list[str]] = {facet: list(members) for facet, members in facets.items()}
        self._relations: dict[str, dict[str, list[str]]] = {
            concept: relations for members in facets.values() for concept, relations in members.items()
        }
        self.spellings: dict[str, dict[str, list[str]]] = {}
        self.facet_names: dict[str, dict[str, list[str]]] = {}
        for language in languages():
            entries = read_data(DATA / language / "glossary.yaml")
            self.facet_names[language] = entries.pop("_facets")
            self.spellings[language] = entries
        self._ancestors = {concept: self._reach(concept, "is") - {concept} for concept in self.facets}
        self._descendants: dict[str, set[str]] = defaultdict(set)
        for concept, ancestors in self._ancestors.items():
            for ancestor in ancestors:
                self._descendants[ancestor].add(concept)

    def ancestors(self, concept: str) -> frozenset[str]:
        return self._ancestors.get(concept, frozenset())

    def lineage(self, concept: str) -> frozenset[str]:
        return self.ancestors(concept) | {concept}

    def are_akin(self, one: str, other: str) -> bool:
        """Whether they are the same, or either is a sort of the other."""
        return one == other or one in self.ancestors(other) or other in self.ancestors(one)

    def descendants(self, concept: str) -> frozenset[str]:
        return frozenset(self._descendants.get(concept, ()))

    def contents(self, concept: str) -> frozenset[str]:
        """The concept with all that it is and all that is in it."""
        return self._reach(concept, "is", "has")

    def related(self, concept: str, relation: str) -> frozenset[str]:
        """What the concept, or anything that it is, `lacks`, `bars` or `suggests`."""
        return frozenset(
            other for each in self.lineage(concept) for other in self._relations.get(each, {}).get(relation, ())
        )

    def species(self, concept: str) -> str:
        """A beagle is a dog. Empty for what is no animal."""
        animals = [each for each in self.lineage(concept) if self.facets.get(each) == "animal"]
        return min(animals, key=lambda each: len(self.ancestors(each)), default="")

    def name(self, concept: str, language: str) -> str:
        return self.spellings.get(language, {}).get(concept, [""])[0]

    def _reach(self, concept: str, *relations: str) -> frozenset[str]:
        found, waiting = {concept}, [concept]
        while waiting:
            links = self._relations.get(waiting.pop(), {})
            fresh = {other for relation in relations for other in links.get(relation, ())} - found
            found |= fresh
            waiting += fresh
        return frozenset(found)


@cache
def glossary() -> Glossary:
    return Glossary()
