import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog import uploads
from catalog.importers import plain_orders, plain_products
from catalog.models import ImportJob, Order, Product, Shop, Variant
from sales.models import Bill
from shop_assistant.channels.webhooks.models import Source
from shop_assistant.console.catalog.import_forms import ORDER_FIELDS, PRODUCT_FIELDS

FOR_STAFF = [
    "catalog/order/",
    "catalog/order/{order}/change/",
    "orders/bill/",
    "orders/bill/{request}/",
]
FOR_ADMINS = [
    "catalog/shop/1/change/",
    "catalog/product/",
    "catalog/product/?q=linen-shirt-1&stock=some",
    "catalog/product/add/",
    "catalog/product/{product}/change/",
    "catalog/order/add/",
    "catalog/importjob/",
    "catalog/importjob/add/",
    "catalog/importjob/{job}/change/",
    "catalog/importjob/{job}/change/?progress",
    "webhooks/source/1/change/",
]


@pytest.fixture
def url(bill, make_order, shop):
    Source.current()
    ids = {
        "product": Product.objects.get(),
        "order": make_order(),
        "request": bill,
        "job": ImportJob.objects.create(),
    }
    return lambda page: "/admin/" + page.format(**{name: row.pk for name, row in ids.items()})


def submit(client, url, **changes):
    """Post a change form as the browser would, with these fields changed."""
    context = client.get(url).context
    formsets = [inline.formset for inline in context["inline_admin_formsets"]]
    forms = [context["adminform"].form, *(form for each in formsets for form in (each.management_form, *each.forms))]
    data = {field.html_name: field.value() for form in forms for field in form if field.value() is not None}
    return client.post(url, data | {name.replace("__", "-"): value for name, value in changes.items()})


@pytest.mark.parametrize("path", FOR_STAFF + FOR_ADMINS)
def test_who_may_open_a_page(url, path, as_admin, as_staff, client):
    assert as_admin.get(url(path)).status_code == 200
    assert as_staff.get(url(path)).status_code == (200 if path in FOR_STAFF else 403)
    assert "/login/" in client.get(url(path)).url
    assert "/login/" in client.post(url(path), {"decision": "confirm"}).url


@pytest.mark.parametrize("path", ["catalog/product/", "catalog/product/{product}/change/", *FOR_STAFF])
def test_queries_do_not_grow_with_the_shop(url, path, as_admin, make_product, make_order, shopper, bill):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            as_admin.get(url(path))
        return len(captured)

    queries()
    before = queries()
    variants = make_product(options={"Size": list("SMLX")}).variants.all()
    make_order(variants=variants)
    for number, variant in enumerate(variants):
        make_product(f"Cap {number}")
        make_order(str(number))
        Bill.objects.create(shopper=shopper)
        bill.lines.create(variant=variant, quantity=1, price=1)
    assert queries() == before


def test_a_new_product_is_answerable_at_once(as_admin, api):
    options = {"variants__0__options": "Size: 1,5 kg, สี: แดง", "variants__0__price": "90"}
    submit(as_admin, "/admin/catalog/product/add/", title="Jasmine Rice", tags="grain, ข้าว", **options)
    [found] = api.get("products?q=grain").json()["results"]
    assert (found["handle"], found["variants"][0]["options"]) == ("jasmine-rice", {"Size": "1,5 kg", "สี": "แดง"})


def test_editing_a_sample_makes_it_the_shops_own(as_admin, make_product):
    product = make_product(is_sample=True, tags=["linen"], image="/samples/shirt.svg", options={"Size": ["M"]})
    submit(as_admin, f"/admin/catalog/product/{product.pk}/change/", variants__0__price="450")
    assert Product.objects.values_list("is_sample", "tags", "variants__price").get() == (False, ["linen"], 450)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"variants__0__options": "large"}, "Write options like this"),
        ({"variants__0__options": "Size: M"}, "same options"),
        ({"variants__0__sale_price": "900"}, "must be lower"),
        ({"variants__0__price": "-1"}, "below zero"),
        ({"specifications": "cotton"}, "on its own line"),
        ({"image": "javascript:alert(1)"}, "https://"),
    ],
)
def test_a_mistake_in_a_product_is_explained(as_admin, make_product, change, message):
    product = make_product(options={"Size": ["S", "M"]})
    assert message in str(submit(as_admin, f"/admin/catalog/product/{product.pk}/change/", **change).context["errors"])


def test_shop_details_and_hours(as_admin, shop):
    hours = {"2__opens": "09:00", "2__closes": "18:00"}
    hours = {f"opening_hours__{name}": value for name, value in hours.items()}
    submit(as_admin, "/admin/catalog/shop/1/change/", currency="USD", storefront_url="shop.example.com", **hours)
    shop = Shop.current()
    assert (shop.currency, shop.storefront_url) == ("USD", "https://shop.example.com")
    assert str(shop.opening_hours.get()) == "Wednesday 09:00-18:00"


def test_staff_add_tracking_but_cannot_reassign_the_order(as_staff, bill):
    Order.objects.update(changed=False)
    url = f"/admin/catalog/order/{Order.objects.get().pk}/change/"
    submit(as_staff, url, status="shipped", tracking_number="TH1", email="clerk@example.com")
    assert Order.objects.values_list("status", "tracking_number", "email", "changed").get() == (
        "shipped",
        "TH1",
        "",
        True,
    )


def test_an_order_from_the_chat_cannot_be_parted_from_its_bill(as_admin, bill):
    url = f"/admin/catalog/order/{bill.order_id}"
    submit(as_admin, f"{url}/change/", number="X", total="1", lines__0__quantity="9", tracking_number="TH1")
    stored = Order.objects.values_list("number", "total", "lines__quantity", "tracking_number")
    assert stored.get() == (bill.number, bill.total, 2, "TH1")
    assert as_admin.post(f"{url}/delete/", {"post": "yes"}).status_code == 403


def test_a_chat_order_is_listed_once_beside_the_chat(as_staff, bill):
    assert as_staff.get(f"/admin/inbox/{bill.conversation_id}/profile/").text.count(bill.number) == 1


def test_a_secret_is_encrypted_never_shown_and_kept(as_admin):
    url = f"/admin/webhooks/source/{Source.current().pk}/change/"
    as_admin.post(url, {"shopify_secret": "hush-hush"})
    as_admin.post(url, {"woocommerce_secret": "other"})
    assert Source.current().shopify_secret == "hush-hush"
    with connection.cursor() as cursor:
        cursor.execute("SELECT * FROM webhooks_source")
        assert "hush-hush" not in str(cursor.fetchall()) + as_admin.get(url).text


def test_every_field_of_a_sheet_can_be_chosen():
    assert (PRODUCT_FIELDS.keys(), ORDER_FIELDS.keys()) == (plain_products.COLUMNS.keys(), plain_orders.COLUMNS.keys())


@pytest.mark.django_db(transaction=True)
def test_during_an_import_changes_are_refused_with_a_word_and_typing_is_kept(as_admin, bill, during_import):
    product = Product.objects.get()
    changes = {
        f"catalog/product/{product.pk}/change/": {"title": "Typed with care"},
        f"catalog/product/{product.pk}/delete/": {"post": "yes"},
        "catalog/product/": {"action": "hide", "_selected_action": product.pk},
    }
    with during_import():
        pages = [as_admin.post(f"/admin/{path}", fields, follow=True).text for path, fields in changes.items()]

    assert ["An import is running" in page for page in pages] == [True] * 3
    assert "Typed with care" in pages[0]
    assert Product.objects.get(published=True).title == product.title


def test_specifications_are_edited_as_lines(as_admin, make_product):
    product = make_product("Cake")
    submit(as_admin, f"/admin/catalog/product/{product.pk}/change/", specifications="Allergens: peanuts\r\nMix: 1:2")
    product.refresh_from_db()
    assert product.specifications == {"Allergens": "peanuts", "Mix": "1:2"}
    assert "risk:peanut" in product.traits


def test_a_specification_of_several_lines_survives_a_change_of_price(as_admin, make_product):
    product = make_product("Cake", specifications={"Allergens": "milk\npeanuts"})
    url, shown = f"/admin/catalog/product/{product.pk}/change/", "Allergens: milk; peanuts"
    assert f'name="initial-specifications" value="{shown}"' in as_admin.get(url).text
    submit(as_admin, url, variants__0__price="450", initial__specifications=shown)
    assert Product.objects.values_list("specifications", "variants__price").get() == (product.specifications, 450)


def test_import_now_uses_the_columns_on_screen(as_admin, exports):
    with (exports / "cols.xlsx").open("rb") as file:
        url = as_admin.post("/admin/catalog/importjob/add/", {"kind": "products", "file": file}).url
    uploads.run_waiting()
    page = as_admin.get(url)
    assert "Folding Umbrella: new, ฿100" in page.text
    choices = {field.name: "price" if field.label == "Web price" else field.value() for field in page.context["form"]}
    as_admin.post(url, choices | {"confirm": ""})
    uploads.run_waiting()
    assert Variant.objects.get().price == 199


def test_a_form_that_was_opened_earlier_never_overwrites_a_newer_change(as_admin, make_product, import_text):
    url = f"/admin/catalog/product/{make_product('Cap', handle='A', price=100, stock=5).pk}/change/"
    context = as_admin.get(url).context
    [formset] = [inline.formset for inline in context["inline_admin_formsets"]]
    fields = [field for form in (context["adminform"].form, formset.management_form, *formset.forms) for field in form]
    typed = {field.html_name: field.value() for field in fields if field.value() is not None}
    typed |= {
        field.html_initial_name: typed.get(field.html_name, "") for field in fields if field.field.show_hidden_initial
    }
    import_text("sku,price,stock,Allergens\nA,120,2,peanuts")

    as_admin.post(url, typed | {"title": "Red Cap"})
    conflict = as_admin.post(url, typed | {"variants-0-stock": 9})

    assert "Someone changed this to “2”" in conflict.text
    stored = Variant.objects.values_list("product__title", "product__specifications", "price", "stock").get()
    assert stored == ("Red Cap", {"Allergens": "peanuts"}, 120, 2)
