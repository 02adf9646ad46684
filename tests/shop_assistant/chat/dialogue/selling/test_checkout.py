from itertools import permutations

import pytest

from catalog.models import Product, Shop, Variant
from language.reader import Act, Meaning
from sales.models import Bill, DiscountCode, Selling
from shop_assistant.chat.handoff.models import Alert
from tests.memory.talking import visit

ADDRESS = "[Mali|addressee] [0812345678|phone] [12 Silom Road, Bangkok 10500|address]"


def test_the_total_includes_shipping_and_says_how_far_free_shipping_is(say):
    say("search", "[green tea|item]?")
    answer = say("checkout.total", "total with shipping?")
    assert ["Total: ฿170" in answer.reply, "Add ฿1,380 more" in answer.reply, answer.bill.status] == [
        True,
        True,
        "draft",
    ]


def test_only_what_is_missing_is_asked_for(say):
    say("add checkout", "[green tea|item], send to [12 Silom Road|address] [0812345678|phone]")
    assert say("checkout", "[Bang Rak, Bangkok|address]").reply.endswith("the recipient's name, the postcode.")
    assert say("order", "[10500|order]").reply == "To deliver it, I still need: the recipient's name."
    recipient = say("tell", "[Mali|name.me]").as_json()["bill"]["recipient"]
    assert list(recipient.values()) == ["Mali", "0812345678", "12 Silom Road Bang Rak, Bangkok", "10500"]


@pytest.mark.parametrize("acts", ["yes", "checkout", "checkout.transfer"])
def test_a_yes_to_the_bill_places_it_and_says_how_to_pay(billed, say, acts):
    answer = say(acts, "ok")
    bill = answer.as_json()["bill"]
    assert (bill["status"], bill["total"], "5406290.00" in bill["promptpay"]) == ("awaiting_payment", "290.00", True)
    assert ["Baan Malee" in answer.reply, "hold your items" in answer.reply, Alert.objects.exists()] == [True] * 3


@pytest.mark.parametrize(
    "messages", [["no"], ["checkout.total"], ["checkout.cod"], ["checkout.same"], ["chat", "yes"], ["add"]]
)
def test_nothing_else_places_it(billed, say, messages):
    assert [say(acts, "hmm").bill.status for acts in messages][-1] == "draft"


def test_a_doubtful_yes_shows_the_bill_again(billed, send):
    answer = send("mm", meaning=Meaning({Act.YES: 0.6}))
    assert (answer.bill.status, "Shall I place" in answer.reply) == ("draft", True)


def test_a_change_is_shown_before_the_order_is_placed(billed, say):
    Variant.objects.update(price=200)
    changed = say("yes", "yes")
    assert ("has changed" in changed.reply, "฿450" in changed.reply, changed.bill.status) == (True, True, "draft")
    assert say("yes", "yes").bill.total == 450


def test_cash_on_delivery(billed, tap):
    answer = tap(tap(billed, "Cash on delivery: ฿310"), "Place the order")
    assert (answer.bill.status, "฿310 in cash" in answer.reply) == ("confirmed", True)


def test_a_way_of_paying_that_is_off_is_refused(billed, say):
    Selling.objects.update(cod_fee=None)
    assert "not available" in say("checkout.cod", "COD please").reply


def test_a_discount_code(billed, say):
    DiscountCode.objects.create(code="TEN", percent=10)
    assert "no discount code" in say("checkout", "code [NINE|code]").reply
    answer = say("checkout", "code [ten|code]")
    assert (answer.bill.status, answer.bill.total) == ("draft", 266)


def test_tax_invoice_details_do_not_replace_the_delivery_address(billed, say):
    assert "tax ID" in say("checkout.invoice", "tax invoice please").reply
    bill = say("checkout", "[Acme Ltd|addressee] [9 Rama IV Road 10120|address] 0105551234567").bill
    assert (bill.name, bill.tax_invoice) == ("Mali", "Acme Ltd 9 Rama IV Road 10120 0105551234567")


@pytest.mark.parametrize("consents", [True, False])
def test_the_last_address_is_offered_only_with_consent(say, shopper, guest, consents):
    first, later = (visit(shopper if consents else guest, label) for label in ("one", "two"))
    say("add checkout", f"[green tea|item] {ADDRESS}", conversation=first)
    say("yes", "yes", conversation=first)
    answer = say("add checkout", "[green tea|item], that's all", conversation=later)
    assert ["same address" in answer.reply, "Silom" in answer.reply] == [consents] * 2


def test_a_shop_that_has_set_nothing_up_leaves_payment_to_staff(say):
    Selling.objects.all().delete()
    assert "Shipping: our staff will confirm" in say("add checkout", f"[green tea|item] {ADDRESS}").reply
    answer = say("yes", "yes")
    assert ("staff will tell you" in answer.reply, answer.bill.pay_by) == (True, None)


def test_a_shopify_shop_keeps_its_link(say):
    Shop.objects.update_or_create(id=1, defaults={"storefront_url": "https://shop.example", "platform": "shopify"})
    Variant.objects.update(external_id="77")
    answer = say("add checkout", "[2|quantity] [green tea|item] and check out")
    assert ("https://shop.example/cart/77:2" in answer.reply, Bill.objects.exists()) == (True, False)


def test_other_product_pages_give_way_once_the_shop_takes_payment(say):
    Product.objects.update(url="https://shop.example/tea")
    assert say("add checkout", "[green tea|item] and check out").bill.total == 170


def test_details_with_a_tax_id_are_for_the_invoice(billed, say):
    bill = say("checkout", "[Acme Ltd|addressee] [9 Rama IV Road 10120|address] [0105551234567|phone]").bill
    assert (bill.name, bill.phone, bill.wants_tax_invoice) == ("Mali", "0812345678", True)


STEPS = [("add", "[peanut cookies|item]"), ("tell", "allergic to [peanuts|allergy.me]"), ("checkout", ADDRESS)]


@pytest.mark.parametrize("steps", list(permutations(STEPS)))
def test_an_allergen_is_never_ordered_without_a_warning_in_any_order(say, shopper, steps):
    shopper.remember_sensitive = True
    shopper.save()
    answers = [say(*step) for step in steps]
    while not Bill.objects.placed().exists() and len(answers) < 8:
        answers.append(say(*(("yes", "yes") if answers[-1].trace.choices else ("checkout", "check out"))))
        if not shopper.cart_lines.exists() and not Bill.objects.placed().exists():
            answers.append(say(*STEPS[0]))
    assert ["⚠ Peanut Cookies" in answer.reply for answer in answers[-2:]] == [True, True]
    assert Bill.objects.placed().exists()


def test_a_yes_after_an_aside_about_the_cart_shows_the_bill(say):
    say("add", "[2|quantity] [green tea|item]")
    say("chat", "one moment")
    assert "Where shall we send it?" in say("yes", "cf").reply


def test_a_tax_invoice_asked_for_early_is_answered(say):
    assert "ask our staff" in say("checkout.invoice", "Can I get a tax invoice?").reply
    say("add", "[2|quantity] [green tea|item]")
    assert "you would like a tax invoice" in say("checkout.invoice", "with a tax invoice").reply
