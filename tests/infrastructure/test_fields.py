import pytest
from django.db import connection
from django.forms import modelform_factory

from providers.models import Provider

pytestmark = pytest.mark.django_db


@pytest.fixture
def provider():
    return Provider.objects.create(name="A", model="m", api_key="sk-secret")


def test_the_database_holds_only_ciphertext(provider):
    with connection.cursor() as cursor:
        cursor.execute("SELECT providers_provider::text FROM providers_provider")
        assert "sk-secret" not in cursor.fetchone()[0]
    assert Provider.objects.get().api_key == "sk-secret"


def test_another_secret_key_cannot_read_it_unless_the_first_is_a_fallback(provider, settings):
    first, settings.SECRET_KEY = settings.SECRET_KEY, "another"
    assert Provider.objects.get().api_key == ""
    settings.SECRET_KEY_FALLBACKS = [first]
    assert Provider.objects.get().api_key == "sk-secret"


def test_a_form_does_not_show_it_and_keeps_it_when_left_empty(provider):
    form = modelform_factory(Provider, fields=["api_key"])
    assert "sk-secret" not in str(form(instance=provider))
    assert form({"api_key": ""}, instance=provider).save().api_key == "sk-secret"
    assert form({"api_key": "sk-new"}, instance=provider).save().api_key == "sk-new"
