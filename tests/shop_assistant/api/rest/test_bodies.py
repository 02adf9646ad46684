import pytest

from memory.models import Shopper, Turn


def send(api, body):
    return api.generic("POST", "shoppers/ann/messages", body, "application/json")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("[" * 30 + "]" * 30, "nested"),
        ("[" * 200_000, "nested"),
        ("{", "parse error"),
        (b'{"text": "\xff"}', "parse error"),
        ('{"text": NaN}', "parse error"),
        ("[]", "Expected a dictionary"),
        ("{}", "text: This field is required"),
        ('{"text": "\\u0000"}', "text: This field may not be blank"),
        ('{"text": "%s"}' % ("ก" * 5001), "no more than 5000"),
        ('{"text": "hi", "at": "2569-01-01T00:00:00Z"}', "at: The year"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_is_explained_and_stores_nothing(api, body, cause):
    response = send(api, body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert not Shopper.objects.exists()


def test_what_postgres_cannot_store_is_dropped(api):
    assert send(api, '{"text": "hel\\u0000lo\\ud800", "conversation": "a\\u0000"}').status_code == 200
    assert Turn.objects.get(role="user").text == "hello"


@pytest.mark.parametrize("path", ["shoppers/a%00", "shoppers/" + "a" * 256, "products?q=%00"])
def test_a_bad_address_is_refused(api, path):
    assert api.get(path).status_code == 400


def test_an_unknown_route_answers_in_json(api):
    assert "without a slash" in api.post("shoppers/ann/messages/").json()["detail"]
