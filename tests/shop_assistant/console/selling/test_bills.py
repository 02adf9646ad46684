from decimal import Decimal

import pytest
from django.urls import reverse

from catalog.models import Shop, Variant
from memory.erasure import erase
from sales import steps
from sales.editing import edit
from sales.models import Bill, Selling
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import take
from shop_assistant.chat.pictures.receiving import answer_picture
from shop_assistant.chat.turn import Message, answer
from shop_assistant.console.models import AuditEntry
from tests.fixtures.console_forms import fields_of
from tests.fixtures.meanings import labelled
from tests.fixtures.pictures import slip
from tests.fixtures.sales import RECIPIENT, draft, place_order

QUEUE = "/admin/orders/bill/"


def fresh(bill):
    return Bill.objects.get(pk=bill.pk)


def told(conversation):
    return list(conversation.turns.filter(role="assistant").order_by("pk").values_list("text", flat=True))


@pytest.fixture
def press(as_staff):
    def post(bill, step, **fields):
        fields = {"step": step, "version": fresh(bill).version, **fields}
        return as_staff.post(reverse("console:bill_step", args=[bill.pk]), fields, follow=True)

    return post


@pytest.fixture
def open_form(as_staff):
    return lambda bill: fields_of(as_staff.get(reverse("console:bill", args=[bill.pk])), "edit")


@pytest.fixture
def save(as_staff, open_form):
    def post(bill, shown=None, **typed):
        fields = (shown or open_form(bill)) | typed
        return as_staff.post(reverse("console:edit_bill", args=[bill.pk]), fields, follow=True)

    return post


def test_a_bill_moves_through_the_queue(as_staff, bill, conversation, press):
    def tabs_with_it():
        return [
            tab for tab in ("check", "pack", "ship", "unpaid") if bill.number in as_staff.get(QUEUE, {"tab": tab}).text
        ]

    assert tabs_with_it() == ["unpaid"]
    answer_picture(conversation, slip())
    assert tabs_with_it() == ["check"]
    press(bill, "paid")
    assert not Handoff.objects.open().exists()
    as_staff.get(QUEUE)
    assert tabs_with_it() == ["pack"]
    press(bill, "pack")
    assert tabs_with_it() == ["ship"]
    press(bill, "ship", courier="Thailand Post", tracking_number="ef 123456789 th")

    assert tabs_with_it() == []
    _slip, paid, shipped = told(conversation)
    assert "received ฿1,230" in paid
    assert shipped.endswith("https://track.thailandpost.co.th/?trackNumber=EF123456789TH")
    assert AuditEntry.objects.get(action="paid", username="clerk").detail == f"{bill.number}, ฿1,230"


def test_the_slip_is_beside_the_amount_and_flagged_if_seen_before(as_staff, bill, guest_conversation, variant):
    answer_picture(bill.conversation, slip())
    page = as_staff.get(QUEUE).text
    assert reverse("console:picture", args=[bill.slips.get().turn_id]) in page
    assert "also sent" not in page

    place_order(guest_conversation, variant)
    answer_picture(guest_conversation, slip(size=(800, 900)))
    assert f"also sent for {bill.number}" in as_staff.get(QUEUE).text


@pytest.mark.parametrize("step", ["paid", "cancel"])
def test_a_double_click_acts_once(bill, conversation, press, step):
    version = bill.version
    for _click in range(2):
        response = press(bill, step, version=version)
    assert "has changed since" in response.text
    assert len(told(conversation)) == 1
    assert Variant.objects.get().stock == (5 if step == "cancel" else 3)


def test_a_stale_page_cannot_mark_another_total_as_paid(bill, press):
    version = bill.version
    edit(bill, staff_discount=Decimal(100))
    steps.agree(bill, version=bill.version)
    press(bill, "paid", version=version)
    assert fresh(bill).status == "awaiting_payment"


def test_a_payment_that_never_came_is_asked_for_again_in_the_shoppers_language(bill, conversation, press):
    conversation.shopper.language = "th"
    conversation.shopper.save()
    steps.claim_paid(bill)
    press(bill, "not_paid")
    assert fresh(bill).status == "awaiting_payment"
    assert "ไม่พบยอดโอน" in told(conversation)[-1]
    assert "0812345678" in told(conversation)[-1]


def test_a_shop_with_no_settings_arranges_payment_by_hand(as_staff, conversation, variant, press):
    bill = place_order(conversation, variant)
    assert "Tell the customer in the chat how to pay." in as_staff.get(QUEUE).text
    press(bill, "cod")
    assert fresh(bill).status == "confirmed"


def test_bills_are_found_by_number_name_or_phone(as_staff, bill):
    for query in (bill.number, "mali", "0812345678", "081-234"):
        assert list(as_staff.get(QUEUE, {"q": query}).context["bills"]) == [bill]
    assert not as_staff.get(QUEUE, {"q": "0899999999"}).context["bills"]


def test_staff_open_a_bill_with_a_discount_and_the_shopper_agrees(
    as_staff, staff_member, conversation, variant, selling, save
):
    take(conversation, staff=staff_member)
    as_staff.post(reverse("console:open_bill", args=[conversation.pk]))
    bill = Bill.objects.get()
    assert "no items" in save(bill, send="").text
    found = fields_of(save(bill, find="", q="linen shirt", staff_discount="90"), "edit")

    save(bill, found, send="", **RECIPIENT, **{f"quantity-{variant.pk}": 2})

    assert "Total: ฿1,140" in told(conversation)[-1]
    answer(Message(conversation, "yes", meaning=labelled("yes\tyes")))
    assert (fresh(bill).status, fresh(bill).total) == ("awaiting_payment", 1140)


def test_where_the_website_takes_orders_staff_give_the_address_themselves(conversation, variant, selling, save):
    Shop.objects.update_or_create(id=1, defaults={"platform": "shopify", "storefront_url": "https://shop.example"})
    bill = draft(conversation, variant, address="")
    assert "delivery details first" in save(bill, send="").text
    save(bill, send="", **RECIPIENT)
    answer(Message(conversation, "yes", meaning=labelled("yes\tyes")))
    assert fresh(bill).status == "awaiting_payment"


def test_a_new_total_must_be_agreed_again_but_a_note_need_not(bill, conversation, save):
    save(bill, note="Gift wrap\r\nplease")
    save(bill)
    assert (fresh(bill).status, fresh(bill).note, told(conversation)) == ("awaiting_payment", "Gift wrap\nplease", [])

    save(bill, staff_shipping="0")
    assert (fresh(bill).status, fresh(bill).total) == ("draft", 1180)
    assert "Shall I place this order?" in told(conversation)[-1]


@pytest.mark.parametrize("typed", [{"staff_discount": "5000"}, {"staff_discount": "-1"}, {"phone": "12"}, {"name": ""}])
def test_a_bad_edit_changes_nothing_and_keeps_what_was_typed(bill, save, typed):
    response = save(bill, note="Fragile", **typed)
    assert fresh(bill).version == bill.version
    assert fields_of(response, "edit")["note"] == "Fragile"


def test_a_stale_edit_never_undoes_the_shoppers_change(bill, open_form, save):
    shown = open_form(bill)
    edit(bill, address="99 Nimman Road, Chiang Mai", postcode="50200")
    again = fields_of(save(bill, shown, note="Fragile"), "edit")
    assert fresh(bill).note == ""

    save(bill, again)
    assert (fresh(bill).postcode, fresh(bill).note) == ("50200", "Fragile")


def test_a_paid_bill_keeps_its_total_even_after_erasure(bill, save, press):
    steps.mark_paid(bill)
    erase(bill.shopper)
    save(bill, staff_discount="100", name="Malee")
    press(bill, "ship", courier="other")
    assert (fresh(bill).total, fresh(bill).name, fresh(bill).status) == (1230, "Malee", "shipped")


def test_only_an_admin_changes_where_money_goes_and_it_is_logged(as_staff, as_admin, selling):
    url = reverse("admin:orders_selling_change", args=[1])
    fields = fields_of(as_admin.get(url), "selling_form") | {"promptpay_id": "0899999999"}
    assert as_staff.post(url, fields).status_code == 403
    assert as_admin.post(url, fields | {"promptpay_id": "123"}).status_code == 200
    assert Selling.objects.get().promptpay_id == "0812345678"

    as_admin.post(url, fields)
    entry = AuditEntry.objects.get()
    assert (entry.username, entry.detail) == ("owner", "PromptPay ID: 0812345678 → 0899999999")
