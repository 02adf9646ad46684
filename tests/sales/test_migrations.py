from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.utils import timezone


def migrate(state, done, target):
    graph = MigrationLoader(None).graph
    for key in (key for key in graph.forwards_plan(target) if key not in done):
        with connection.schema_editor() as editor:
            state = graph.nodes[key].apply(state, editor)
        done.add(key)
    return state


def test_order_requests_become_bills_and_carts_go_to_their_shoppers(db):
    # Empty tables of the old shape, which go with the test's transaction.
    connection.cursor().execute("CREATE SCHEMA old; SET LOCAL search_path = old, public; SET CONSTRAINTS ALL IMMEDIATE")
    state, done = ProjectState(), set()
    for target in [
        ("catalog", "0006_product_indexes"),
        ("memory", "0008_profile_language"),
        ("orders", "0001_initial"),
    ]:
        state = migrate(state, done, target)

    def create(model, **fields):
        return state.apps.get_model(model).objects.create(**fields)

    create("catalog.Shop", id=1, currency="USD", ways_of_paying="Cash at the door")
    variant = create("catalog.Variant", product=create("catalog.Product", handle="tea"), price=90, stock=4)
    shopper = create("memory.Shopper")
    for quantity in (1, 3):
        conversation = create("memory.Conversation", shopper=shopper, label=quantity)
        create("memory.CartLine", conversation=conversation, variant=variant, quantity=quantity)
    shipped = {"status": "shipped", "currency": "THB", "tracking_number": "TH1", "placed_at": timezone.now()}
    orders = {"new": None, "confirmed": create("catalog.Order", number="CHAT-1002", **shipped), "declined": None}
    for old, order in orders.items():
        details = {"name": "Mali", "address": "9/12345 Silom 10500", "payment": "PromptPay"}
        request = create("orders.OrderRequest", shopper=shopper, state=old, order=order, **details)
        create("orders.RequestedLine", request=request, variant=variant, title="Tea", quantity=2, price=80)

    model = migrate(state, done, ("orders", "0004_requests_become_bills")).apps.get_model
    bills = model("orders.Bill").objects.order_by("pk")
    assert list(bills.values_list("number", "status", "currency", "holds_stock", "tracking_number")) == [
        ("CHAT-1001", "awaiting_payment", "USD", False, ""),
        ("CHAT-1002", "shipped", "THB", True, "TH1"),
        ("CHAT-1003", "cancelled", "USD", False, ""),
    ]
    kept = bills.values_list("name", "postcode", "note", "total", "lines__title", "pay_by")
    assert set(kept) == {("Mali", "10500", "PromptPay", 160, "Tea", None)}
    assert model("orders.CartLine").objects.values_list("shopper", "quantity").get() == (shopper.pk, 3)
    assert model("orders.Selling").objects.get().payment_note == "Cash at the door"
