import re
from contextlib import suppress

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from shop_assistant.channels.widget.origins import origins_in


@pytest.mark.parametrize(
    ("typed", "origins"),
    [
        ("Shop.Example/products/tee?a=1", ["https://shop.example"]),
        (
            "https://a.example:443/\r\n\r\nhttp://localhost:3000, a.example",
            ["https://a.example", "http://localhost:3000"],
        ),
        ("*.example.com", ["https://*.example.com"]),
        ("ร้าน.ไทย", ["https://xn--q3ct9b5e.xn--o3cw4h"]),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, origins):
    assert origins_in(typed) == origins


@pytest.mark.parametrize(
    "typed", ["*", "ftp://a.example", "a.example;script-src", "a.example:port", "https://", "a..b"]
)
def test_anything_else_is_named(typed):
    with pytest.raises(ValidationError, match=re.escape(typed)):
        origins_in(typed)


@given(st.text("ab.:/*;'@[] \nก%1"))
def test_nothing_typed_can_add_to_the_policy(typed):
    with suppress(ValidationError):
        assert all(re.fullmatch(r"https?://(\*\.)?[a-z0-9.-]+(:\d+)?", origin) for origin in origins_in(typed))
