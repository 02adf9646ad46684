import pytest

from memory.models import Fact, Shopper
from memory.shoppers import set_paused

pytestmark = pytest.mark.usefixtures("exact_reading")


@pytest.fixture
def size(api):
    api.put("shoppers/ann", {"remember": True})
    return api.post("shoppers/ann/facts", {"text": "I wear size M"}).json()["remembered"][0]


def facts(api):
    return api.get("shoppers/ann/facts").json()["results"]


def test_a_fact_is_listed_recalled_corrected_and_forgotten(api, size):
    assert facts(api) == [size] == [api.get(f"shoppers/ann/facts/{size['id']}").json()]
    assert api.post("shoppers/ann/recall", {"query": "what size"}).json()["facts"] == [size]

    corrected = api.put(f"shoppers/ann/facts/{size['id']}", {"text": "XL"}).json()
    assert "XL" in corrected["text"]
    assert facts(api) == corrected.pop("saved") == [corrected]
    assert not Fact.objects.get(pk=corrected["id"]).is_confirmed

    assert api.delete(f"shoppers/ann/facts/{corrected['id']}").status_code == 204
    assert facts(api) == []


def test_a_fact_says_its_stance_its_value_and_whose_it_is(api, size):
    api.post("shoppers/ann/facts", {"text": "My brother wears XL"})
    api.post("shoppers/ann/facts", {"text": "I hate wool"})
    assert [(fact["stance"], fact["value"], fact["about_shopper"]) for fact in facts(api)] == [
        ("is", "M", True),
        ("is", "XL", False),
        ("dislikes", "wool", True),
    ]


def test_a_fact_is_corrected_by_its_fields(api, size):
    body = {"about": "my son", "stance": "dislikes", "values": ["wool", "silk"]}
    saved = api.put(f"shoppers/ann/facts/{size['id']}", body).json()["saved"]
    assert [fact["text"] for fact in saved] == ["Son: doesn't like wool", "Son: doesn't like silk"]
    assert facts(api) == saved


@pytest.mark.parametrize("body", [{}, {"text": "L", "values": ["L"]}, {"values": ["L", "M"]}, {"scope": "xyzzy"}])
def test_a_correction_that_makes_no_sense_is_refused(api, size, body):
    assert api.put(f"shoppers/ann/facts/{size['id']}", body).status_code == 400
    assert facts(api) == [size]


def test_forgetting_everything_keeps_consent(api, size):
    api.delete("shoppers/ann/facts")
    assert facts(api) == []
    assert api.get("shoppers/ann").json()["remember"]


@pytest.mark.parametrize("method", ["get", "put", "delete"])
def test_a_fact_cannot_be_reached_through_another_shopper(api, size, method):
    api.put("shoppers/bob", {"remember": True})
    assert getattr(api, method)(f"shoppers/bob/facts/{size['id']}", {"text": "L"}).status_code == 404
    assert facts(api) == [size]


@pytest.mark.parametrize(("consent", "text"), [({}, "I wear size M"), ({"remember": True}, "I'm allergic to peanuts")])
def test_a_write_without_the_consent_it_needs_is_refused_with_the_reason(api, consent, text):
    api.put("shoppers/ann", consent)
    response = api.post("shoppers/ann/facts", {"text": text})
    assert response.status_code == 409
    assert "has not agreed" in response.json()["detail"]
    assert not Fact.objects.exists()


def test_paused_memory_is_not_handed_out(api, size):
    set_paused(Shopper.objects.get(), True)
    assert facts(api) == []
    assert api.post("shoppers/ann/recall", {"query": "what size"}).json()["facts"] == []
