from memory.models import Shopper, Turn
from memory.profiles import summarise


def consent(api, **answers):
    shopper = api.put("shoppers/ann", answers).json()
    return shopper["remember"], shopper["remember_sensitive"]


def test_consent_is_false_until_given_and_kept_when_left_out(api):
    assert consent(api) == (False, False)
    assert consent(api, remember=True) == (True, False)
    assert consent(api, remember_sensitive=True) == (True, True)
    assert [shopper["id"] for shopper in api.get("shoppers").json()["results"]] == ["ann"]


def test_erasing_touches_no_one_else_and_can_be_repeated(api):
    for name in ("ann", "bob"):
        api.post(f"shoppers/{name}/turns", {"turns": [{"role": "user", "text": f"I am {name}"}]})
    assert [api.delete("shoppers/ann").status_code for _ in range(2)] == [204, 204]
    assert api.get("shoppers/ann").status_code == 404
    assert Turn.objects.get().text == "I am bob"


def test_reading_an_unknown_shopper_finds_nothing_and_creates_no_one(api):
    assert api.get("shoppers/ann/facts").json()["count"] == 0
    assert api.get("shoppers/ann/profile").json() == {"summary": "", "turns_covered": 0}
    assert api.post("shoppers/ann/recall", {"query": "size"}).json() == {"turns": [], "facts": []}
    assert not Shopper.objects.exists()


def test_the_shoppers_profile_graph_and_export(api):
    consent(api, remember=True)
    api.post("shoppers/ann/messages", {"text": "My sister wears size S"})
    summarise(Shopper.objects.get())
    assert api.get("shoppers/ann/profile").json()["turns_covered"] == 1
    assert api.get("shoppers/ann/graph").json()["edges"]
    assert "My sister wears size S" in api.get("shoppers/ann/export").text
