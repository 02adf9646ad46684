import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import F

from catalog.models import Variant
from language import prepared
from language.prepared import Among, Prepared
from memory.models import Conversation, Shopper


def test_it_gives_what_the_queryset_would(make_product):
    product = make_product(options={"Size": ["S", "M", "L"]})
    ids = list(product.variants.values_list("pk", flat=True))[:2]
    query = Prepared(lambda ids: Variant.objects.for_sale().filter(Among(F("pk"), ids)).select_related("product"))
    found = query.all(ids)
    assert [(each.pk, each.options, each.current_price, each.product.title) for each in found] == [
        (ids[0], {"Size": "S"}, 590, "Linen Shirt"),
        (ids[1], {"Size": "M"}, 590, "Linen Shirt"),
    ]
    assert query.first([]) is None


def test_arguments_keep_their_places_and_stay_values(db):
    odd = Shopper.objects.create(external_id="%s'; --", language="th")
    query = Prepared(
        lambda name, language: Shopper.objects.filter(language=language).filter(external_id=name).values_list("pk")
    )
    assert query.all("%s'; --", "th") == [(odd.pk,)]
    assert query.all("th", "%s'; --") == []


def test_a_statement_is_prepared_once_and_the_orms_never(db):
    for number in range(3):
        assert prepared.execute("SELECT %s + 41 AS sum_for_a_test", [number]) == [(number + 41,)]
        Shopper.objects.filter(language="for a test").count()
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_prepared_statements WHERE statement LIKE '%for_a_test%'")
        assert cursor.fetchone() == (1,)


def test_rows_are_inserted_and_updated_as_save_would(shopper):
    conversation = Conversation(shopper=shopper, label="first", state={"shown": [1]})
    prepared.insert(conversation)
    conversation.state, conversation.channel = {"shown": [2]}, "unsaved"
    prepared.update(conversation, "state")
    assert Conversation.objects.values_list("pk", "state", "channel").get() == (conversation.pk, {"shown": [2]}, "api")
    with pytest.raises(IntegrityError), transaction.atomic():
        prepared.insert(Conversation(shopper=shopper, label="first"))
