import re
from collections import Counter
from pathlib import Path

import pytest

from language.lexicon import glossary
from language.lexicon.concepts import DATA, languages, read_data
from language.lexicon.phrases import key_of, phrases


def test_every_relation_names_a_concept():
    facets = read_data(DATA / "concepts.yaml").values()
    named = {other for members in facets for links in members.values() for others in links.values() for other in others}
    assert named - set(glossary().facets) == set()


@pytest.mark.parametrize("language", languages())
def test_every_concept_is_spelled_and_no_spelling_is_shared(language):
    spellings = glossary().spellings[language]
    assert set(spellings) == set(glossary().facets)
    uses = Counter(key for texts in spellings.values() for key in set(map(key_of, texts)))
    assert [key for key, count in uses.items() if count > 1] == []


def test_every_cue_that_the_code_asks_for_is_in_a_language_file():
    root = Path(__file__).parents[3]
    sources = [*(root / "language/lexicon").glob("*.py"), *(root / "catalog").glob("*.py")]
    calls = [call for path in sources for call in re.findall(r"\.has\(([^()]*)\)", path.read_text(encoding="utf-8"))]
    asked = {cue for call in calls for cue in re.findall(r'"([^"]+)"', call)}
    from_punctuation = {"stop", "pause", "comma", "code", "link", "plus"}
    assert asked - from_punctuation - {cue for meaning in phrases().exact.values() for cue in meaning.cues} == set()


def test_what_a_thing_is_and_what_is_in_it():
    assert "leather" in glossary().lineage("suede")
    assert {"shrimp", "shellfish", "animal-product"} <= glossary().contents("shrimp-paste")
    assert "shrimp" not in glossary().lineage("shrimp-paste")
