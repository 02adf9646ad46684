import pytest

from memory.knowledge import articles

QUESTION, ANSWER = "How do I return an item?", "Send it back within 30 days."


@pytest.fixture(autouse=True)
def returns(db):
    return articles.create(by="human:owner", slug="policies/returns", title=QUESTION, body=ANSWER)


def test_an_article_is_found_and_read(api):
    found = api.get("knowledge", {"q": QUESTION}).json()["results"][0]
    assert (found["slug"], found["confident"], found["passage"]) == ("policies/returns", True, ANSWER)
    assert api.get("knowledge/policies/returns").json()["body"] == ANSWER


def test_a_new_article_is_only_a_draft(api):
    proposed = api.post("knowledge", {"title": "Do you wrap gifts?", "body": "Yes."}).json()
    assert proposed["outcome"] == "draft"
    assert api.get(f"knowledge/{proposed['slug']}").json()["answerable"] is False
    assert [article["slug"] for article in api.get("knowledge").json()["results"]] == ["policies/returns"]


def test_a_change_waits_for_a_person(api, returns):
    assert api.post("knowledge", {"slug": returns.slug, "body": "Never."}).json()["outcome"] == "proposed_change"
    assert api.get("knowledge/policies/returns").json()["body"] == ANSWER


def test_a_near_duplicate_is_offered_instead(api):
    response = api.post("knowledge", {"title": QUESTION.lower(), "body": "By post."})
    assert (response.status_code, response.json()["duplicates"]) == (409, ["policies/returns"])
