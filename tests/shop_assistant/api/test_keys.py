from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from shop_assistant.api.keys import key_for
from shop_assistant.api.models import ApiKey, Scope

pytestmark = pytest.mark.django_db


def create(*arguments):
    output = StringIO()
    call_command("api_key", *arguments, stdout=output)
    return output.getvalue().removesuffix("\n")


def test_the_command_prints_a_key_that_is_not_stored():
    secret = create("till")
    assert key_for(f"Bearer {secret}").scopes == Scope.values
    assert secret[11:] not in str(ApiKey.objects.values().get())


def test_a_key_can_be_limited():
    assert key_for(f"bearer {create('till', '--scope=chat')}").scopes == ["chat"]


def test_revoking_stops_only_the_named_key():
    till, site = create("till"), create("site")
    create("till", "--revoke")
    assert key_for(f"Bearer {till}") is None
    assert key_for(f"Bearer {site}").name == "site"


@pytest.mark.parametrize("arguments", [[""], ["x" * 101], ["unknown", "--revoke"]])
def test_a_bad_name_is_explained(arguments):
    with pytest.raises(CommandError, match="name"):
        create(*arguments)


def test_use_is_noted_without_a_write_each_time(api_key, django_assert_num_queries):
    key_for(f"Bearer {api_key}")
    with django_assert_num_queries(1):
        assert key_for(f"Bearer {api_key}").last_used_at
