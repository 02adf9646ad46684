"""Faults that users of other memory products reported, each tried through the public API."""

from datetime import timedelta

import pytest
from django.utils import timezone

from language.embeddings import model_name
from memory.models import TurnEntry
from memory.recall import embed_pending_turns, pending_count
from tests.fixtures.model_server import says
from tests.memory.talking import tables_holding


class Customer:
    def __init__(self, api, name):
        self.api, self.path = api, f"shoppers/{name}"
        api.put(self.path, {"remember": True, "remember_sensitive": True})

    def says(self, text, *, days_ago=0):
        at = timezone.now() - timedelta(days=days_ago)
        message = {"text": text, "conversation": f"day-{days_ago}", "at": at.isoformat()}
        response = self.api.post(f"{self.path}/messages", message)
        assert response.status_code == 200
        return response.json()

    @property
    def facts(self):
        return self.api.get(f"{self.path}/facts").json()["results"]

    @property
    def quotes(self):
        return sorted(fact["quote"] for fact in self.facts)

    def recalls(self, query):
        found = self.api.post(f"{self.path}/recall", {"query": query, "limit": 10}).json()
        return " | ".join(each["text"] for each in found["turns"] + found["facts"])


@pytest.fixture
def malee(api):
    return Customer(api, "malee")


@pytest.fixture
def somchai(api):
    return Customer(api, "somchai")


def test_the_assistant_s_words_are_not_the_shopper_s_facts(malee, model_server):
    model_server.provider()
    model_server.default = says("I love wool, and I wear size XL.")
    malee.says("Which jumper would you pick?")
    assert malee.facts == []


def test_two_sizes_are_not_both_kept(malee):
    malee.says("I wear size M", days_ago=9)
    malee.says("I wear size L now")
    assert len(malee.facts) == 1
    assert "size M" not in malee.recalls("what size do I wear")


def test_a_brother_s_size_is_not_the_shopper_s(malee):
    malee.says("I wear size S", days_ago=9)
    malee.says("My brother wears size XL")
    assert len({fact["subject"] for fact in malee.facts}) == 2


def test_selling_it_ends_owning_it(malee):
    malee.says("I already have a tent", days_ago=9)
    assert len(malee.facts) == 1
    malee.says("I sold my tent")
    assert malee.facts == []


def test_a_new_fact_does_not_retire_an_unrelated_one(malee):
    said = ["I love green tea", "I love iced coffee", "I wear size M", "My shoe size is 38"]
    for text in said:
        malee.says(text)
    assert malee.quotes == sorted(said)


def test_an_older_statement_that_arrives_later_does_not_win(malee):
    malee.says("I wear size L", days_ago=1)
    malee.says("I wear size M", days_ago=30)
    assert malee.quotes == ["I wear size L"]


def test_three_paraphrases_are_one_fact(malee):
    for text in ("I love iced coffee", "Iced coffee is my favourite", "ชอบกาแฟเย็นค่ะ"):
        malee.says(text)
    assert len(malee.facts) == 1


def test_a_thai_keyword_finds_its_turn_by_words_alone(malee):
    turns = [{"role": "user", "text": text} for text in ("เมื่อวานไปวิ่งที่สวนลุมพินีมา", "วันนี้ฝนตกหนักมาก")]
    malee.api.post(f"{malee.path}/turns", {"conversation": "a", "turns": turns})
    assert malee.recalls("ลุมพินี").startswith("เมื่อวานไปวิ่ง")


def test_a_thai_name_is_kept_as_written(malee):
    malee.says("ผมชื่อสมชาย", days_ago=2)
    assert "สมชาย" in malee.says("What do you know about me?")["reply"]


def test_this_week_is_stored_with_its_date(malee, somchai):
    malee.says("Only black clothes for me this week")
    somchai.says("Only black clothes for me this week", days_ago=30)
    assert malee.facts[0]["expires_at"] > timezone.now().isoformat()
    assert (somchai.facts, "black" in somchai.recalls("black clothes")) == ([], False)


def test_a_new_fact_is_visible_with_no_worker(malee):
    assert malee.says("I wear size M")["remembered"] == malee.facts != []


def test_deleted_text_is_neither_searchable_nor_kept(malee):
    malee.says("I work at Quillfeather Logistics", days_ago=9)
    malee.says("What do you know about me?", days_ago=5)
    malee.says("Please forget where I work")
    assert "Quillfeather" not in malee.recalls("Quillfeather")
    assert tables_holding("quillfeath") == []


def test_erasing_one_person_leaves_the_other(malee, somchai):
    malee.says("I live in Phuket")
    somchai.says("I live in Bangkok")
    malee.api.delete(malee.path)
    assert (tables_holding("phuket"), somchai.quotes) == ([], ["I live in Bangkok"])


def test_one_person_s_memory_does_not_reach_another(malee, somchai):
    malee.says("I live in Phuket")
    assert "Phuket" not in somchai.says("Where do I live?")["reply"] + somchai.recalls("live")


def test_changing_the_embedding_model_drops_nothing(malee):
    malee.says("The umbrella was for my commute", days_ago=3)
    TurnEntry.objects.update(embedding=[0.6, 0.8], embedding_model="an earlier model")
    malee.says("The raincoat was for the ferry")
    assert "umbrella" in malee.recalls("umbrella")
    embed_pending_turns()
    assert (pending_count(), TurnEntry.objects.exclude(embedding_model=model_name()).count()) == (0, 0)
    assert "raincoat" in malee.recalls("raincoat")


def test_model_output_that_is_not_json_loses_nothing(malee, model_server):
    model_server.provider()
    malee.says("I wear size M. Linen is my weakness.")
    assert malee.quotes == ["I wear size M"]
    assert "Linen is my weakness" in malee.recalls("linen")


def test_a_nul_is_no_error(malee):
    malee.says("I wear\0 size M")
    assert malee.quotes == ["I wear size M"]
