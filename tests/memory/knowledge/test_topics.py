import pytest

from language.lexicon import glossary
from language.lexicon.concepts import DATA, languages, read_data
from memory.knowledge import topics


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("ส่งฟรีเมื่อซื้อกี่บาท", "free-shipping"),
        ("how much is shipping to Japan", "international-shipping"),
        ("มีราคาขายส่งไหม", "wholesale"),
        ("it was shipped damaged", "damaged"),
        ("my codes do not work", "promo-code"),
        ("COD?", "cash-on-delivery"),
        ("สองรุ่นนี้แตกต่างกันไหม", None),
        ("do you ship gluten free bread", None),
    ],
)
def test_a_texts_main_topic(text, topic):
    assert topics.topics_among(topics.meanings_in(text))[:1] == ([f"about:{topic}"] if topic else [])


def test_every_cue_can_be_found_in_every_language():
    data = read_data(topics.TOPICS_FILE)
    needed = {cue for ways in data["topics"].values() for way in ways for cue in way.split()} - {"foreign-place"}
    for language in languages():
        known = {*read_data(DATA / language / "policies.yaml"), *(f"={concept}" for concept in glossary().facets)}
        assert needed - known == set()
    assert {topic for group in data["related"] for topic in group} <= set(data["topics"])
