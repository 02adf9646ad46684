import re

import pytest

from shop_assistant.api.models import Scope
from tests.fixtures.api import Api


@pytest.fixture
def operations(client, db):
    """Each method and path in the schema, with the scope that it documents."""
    return [
        (method, re.sub(r"{\w+}", "1", path.removeprefix("/api/v1/")), re.findall("Scope: `(.+)`", str(about))[:1])
        for path, methods in client.get("/api/schema").json()["paths"].items()
        for method, about in ((method, operation.get("description")) for method, operation in methods.items())
    ]


def test_no_route_opens_without_a_key_even_to_an_admin(operations, as_admin):
    assert {as_admin.generic(method, f"/api/v1/{path}").status_code for method, path, _ in operations} == {401}
    assert {Api("wrong").generic(method, path).status_code for method, path, _ in operations} == {401}


def test_each_route_needs_its_own_scope_and_no_other(operations, make_key):
    assert [path for _, path, scopes in operations if not scopes] == ["status"]
    for method, path, scopes in operations:
        assert Api(make_key(*scopes)).generic(method, path).status_code not in {401, 403, 500}
        if scopes:
            refused = Api(make_key(*set(Scope.values) - set(scopes))).generic(method, path)
            assert (refused.status_code, refused.json()["detail"]) == (403, f"This key lacks the scope {scopes[0]}.")
