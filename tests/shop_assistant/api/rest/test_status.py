from tests.processes import wait_for


def test_a_worker_clears_what_is_pending(transactional_db, api, request):
    api.put("products/tea", {"title": "Jasmine tea", "variants": [{"price": "90"}]})
    assert api.get("status").json()["pending"] > 0
    request.getfixturevalue("worker")
    assert wait_for(lambda: api.get("status").json() == {"pending": 0})
