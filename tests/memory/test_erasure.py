import json
from dataclasses import replace

from django.apps import apps
from django.db import models

from catalog.models import Order
from catalog.records import OrderRecord
from catalog.writer.orders import write_orders
from language.embeddings import cache_stats, embed_query
from memory import tasks
from memory.erasure import erase
from memory.models import Conversation, Shopper, Trace, Turn, UnreadTurn
from memory.profiles import summarise
from memory.shoppers import link_customer, set_consent
from tests.fixtures.model_server import says
from tests.memory.talking import at_once, chat, dump, say, tables_holding, visit

SHOP_S_OWN = ("catalog_", "providers_", "console_daycount")


def fill(shopper, name):
    set_consent(shopper, remember_sensitive=True, source="api")
    link_customer(shopper, email=f"{name}@example.com")
    shopper.identities.create(channel="line", key=f"U{name}")
    shopper.addresses.create(name=name, phone="0899999999", address="Silom")
    shopper.bills.create(name=name, phone="0899999999", address="Silom")
    turn = say(visit(shopper, name), f"I'm [{name}|name.me]. [My son|person] has [asthma|health.them].")
    Trace.objects.create(reply=turn.reply)
    UnreadTurn.objects.create(turn=turn)
    summarise(shopper)


def personal_rows():
    return {table: rows for table, rows in dump().items() if not table.startswith(SHOP_S_OWN)}


def test_it_leaves_every_table_as_it_was_before_the_shopper_came(other_shopper, make_order, make_product):
    variants = make_product().variants.all()
    make_order("#1", variants=variants, email="somchai@example.com", phone="0811111111")
    fill(other_shopper, "somchai")
    before = personal_rows()

    make_order("#2", variants=variants, email="quillon@example.com", phone="0822222222", tracking_number="TH99Z")
    make_order("#3", variants=variants, customer="quillon-id")
    shopper = Shopper.objects.create(external_id="quillon-id", remember=True)
    fill(shopper, "quillon")
    erase(shopper)

    assert personal_rows() == before
    assert tables_holding("quillon", "822222222", "TH99Z") == []
    assert Order.objects.count() == 3
    assert Order.objects.get(number="#1").email == "somchai@example.com"


def test_no_app_keeps_a_row_that_points_at_the_shopper_or_their_words():
    pointing = [
        field
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if field.related_model in (Shopper, Conversation, Turn)
    ]
    cascading = {field.model for field in pointing if field.remote_field.on_delete is models.CASCADE}
    kept_as_records_of_sale = {apps.get_model("orders.Bill"), apps.get_model("orders.Slip")}
    assert {field.model for field in pointing} - cascading == kept_as_records_of_sale


def test_the_shoppers_cached_vectors_go(shopper, conversation, django_capture_on_commit_callbacks):
    embed_query(say(conversation, "I live in Phuket").text)
    with django_capture_on_commit_callbacks(execute=True):
        erase(shopper)
    embed_query("I live in Phuket")
    assert cache_stats().hits == 0


def test_erasing_twice_is_harmless(shopper, other_shopper):
    erase(shopper)
    erase(shopper)
    assert Shopper.objects.get() == other_shopper


def test_a_task_in_flight_writes_nothing_back(transactional_db, shopper, conversation, model_server):
    model_server.provider()
    chat(conversation, 20, "Quillfeather jumpers are my weakness")

    def erase_then_answer(_request):
        at_once(lambda: erase(Shopper.objects.get()))
        return says("Loves Quillfeather jumpers.")

    model_server.default = erase_then_answer
    tasks.update_profile(shopper.pk)
    assert len(model_server.requests) == 1
    assert tables_holding("quillfeath", "malee") == []


def test_queued_messages_hold_only_ids(conversation, broker):
    tasks.update_profile.delay(conversation.shopper_id)
    assert json.loads(broker.lindex("default", 0))["headers"]["argsrepr"] == f"({conversation.shopper_id},)"


def test_importing_the_orders_again_does_not_bring_the_contact_back(shopper):
    record = OrderRecord(place="row 1", number="#7", customer="malee", email="malee@example.com", phone="0812345678")
    write_orders([record])
    erase(shopper)
    write_orders([replace(record, status=Order.Status.DELIVERED)])
    assert (Order.objects.get().status, tables_holding("malee", "0812345678")) == ("delivered", [])
