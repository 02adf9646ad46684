"""Every address under /admin/, whichever app registered it, as each kind of visitor."""

import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone
from django.utils.regex_helper import normalize

from catalog.models import ImportJob
from memory.editing import add_fact
from memory.knowledge.models import Article
from memory.models import Fact, Picture, Shopper
from memory.profiles import summarise
from memory.turns import open_conversation
from sales.models import DiscountCode
from shop_assistant.chat.turn import Message, answer
from shop_assistant.console.models import AuditEntry, Note
from shop_assistant.console.navigation import SECTIONS, Listing
from shop_assistant.console.singleton import SingletonAdmin
from tests.fixtures.staff import signed_in

FACT_FIELDS = ("shopper_id", "kind", "subject_id", "slot", "value", "label", "author", "valid_from")
PUBLIC = re.compile(r"/admin/(login|logout|password-reset)/")
FOR_STAFF = re.compile(
    r"/admin/(|jsi18n/|search/|password_change/.*|r/.*"
    r"|inbox/(?!test-alert).*|turns/.*"
    r"|memory/(shopper|conversation)/(\d+/(change/|history/|notes/.*)?)?"
    r"|console/savedreply/.*|orders/bill/[a-z/-]+(?<!add/)"
    r"|(catalog/order|orders/bill)/(\d+/(?!delete).*)?)"
)


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + pattern.pattern.regex.pattern.removeprefix("^")
        yield from routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


@pytest.fixture
def addresses(records):
    """Each route, with the id of a real record wherever there is one."""

    def filled(route):
        template, names = normalize(route)[0]
        known = {**records, **first_pks.get(tuple(template.split("/")[1:3]), {})}
        return "/" + template % {name: known.get(name, 1) for name in names}

    first_pks = {
        (model._meta.app_label, model._meta.model_name): dict.fromkeys(["object_id", "id", "pk"], record.pk)
        for model in admin.site._registry
        if (record := model.objects.first())
    }
    found = [filled(route) for route in routes(get_resolver().url_patterns) if route.startswith("admin/")]
    assert len(found) > 100
    return [address for address in dict.fromkeys(found) if not PUBLIC.match(address)]


@pytest.fixture
def grow(conversation, staff_member, make_product, make_order):
    """Adds a row to every list: one more customer, and more of everything for the first."""

    def add(number):
        product = make_product(f"Linen Shirt {number}", category="Shirt")
        make_order(f"#{number}", variants=product.variants.all(), customer="malee")
        article = Article.objects.create(slug=f"policy-{number}", title=f"Policy {number}")
        article.proposals.create(by="agent/1", changes={"title": "Returns"})
        bill = conversation.bills.create(shopper=conversation.shopper, status="payment_claimed", currency="THB")
        bill.lines.create(variant=product.variants.first(), title=product.title, quantity=1, price=590)
        bill.slips.create(fingerprint="same")
        DiscountCode.objects.create(code=f"SALE{number}", percent=10)
        ImportJob.objects.create(file_name="products.csv")
        newcomer = Shopper.objects.create(remember=True)
        for shopper in (conversation.shopper, newcomer):
            (fact,) = add_fact(shopper, f"My brother wears size {40 + number}", author="staff")
            Fact.objects.create(
                **Fact.objects.values(*FACT_FIELDS).get(pk=fact.pk), awaits_review=True, last_said_at=timezone.now()
            )
            answer(Message(open_conversation(shopper, str(number), channel="web"), "I want to talk to a person"))
        answer(Message(conversation, f"I wear size {30 + number} shoes"))
        reply = answer(Message(conversation, "Show me linen shirts")).turn
        Picture.objects.create(turn=reply, content=b"slip")
        summarise(conversation.shopper)
        AuditEntry.objects.create(username="clerk", action="view")
        note = Note.objects.create(shopper=conversation.shopper, author=staff_member, text="Regular")
        return {"turn_id": reply.pk, "note_id": note.pk, "bill_id": bill.pk}

    return add


@pytest.fixture
def records(grow, conversation, api_key):
    for model, page in admin.site._registry.items():
        if isinstance(page, SingletonAdmin):
            model.current()
    return {**grow(1), "conversation_id": conversation.pk, "shopper_id": conversation.shopper_id}


@pytest.mark.parametrize("who", ["outsider", "shopper", "account without a role"])
def test_anyone_but_staff_is_sent_to_sign_in(addresses, who):
    client = signed_in(User.objects.create_user("nobody")) if who == "account without a role" else Client()
    if who == "shopper":
        client.get("/")
        assert client.cookies

    for address in addresses:
        for response in (client.get(address), client.post(address)):
            assert response.status_code == 302, address
            assert response.url.startswith("/admin/login/"), address


def is_refusal(response):
    """The admin answers for a record that does not exist by leading to its front page."""
    return response.status_code in (403, 404, 405) or "doesn’t exist" in response.text


def test_staff_open_their_own_pages_and_no_others(addresses, as_staff):
    for address in addresses:
        if FOR_STAFF.fullmatch(address):
            assert as_staff.get(address, follow=True).status_code in (200, 404, 405), address
        else:
            assert is_refusal(as_staff.get(address, follow=True)), address
            assert is_refusal(as_staff.post(address, follow=True)), address


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "th"])
def test_no_page_fails_for_an_admin(addresses, as_admin, language):
    for address in addresses:
        status = as_admin.get(address, follow=True, headers={"Accept-Language": language}).status_code
        assert status in (200, 404, 405) or re.search("/(add|delete|autocomplete)/$", address), address


@pytest.mark.slow
def test_no_list_fails_on_an_odd_search(records, as_admin):
    for model in admin.site._registry:
        address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for query in ("a\0b", "9" * 30, "'\"%\\ ๑๒"):
            assert as_admin.get(address, {"q": query}, follow=True).status_code == 200, (address, query)


@pytest.mark.slow
def test_no_button_fails_for_an_admin_when_nothing_is_filled_in(addresses, as_admin):
    for address in addresses:
        assert as_admin.post(address).status_code < 500, address


@pytest.mark.slow
def test_more_rows_cost_no_more_queries(addresses, grow, as_admin):
    def queries(address):
        as_admin.get(address)
        with CaptureQueriesContext(connection) as captured:
            as_admin.get(address)
        return len(captured)

    pages = [address for address in addresses if as_admin.get(address).status_code == 200]
    grow(2)
    before = {address: queries(address) for address in pages}
    for number in (3, 4, 5):
        grow(number)

    assert {address: queries(address) for address in pages} == before


def test_the_sidebar_leads_to_every_registered_page():
    listed = {entry.model for _title, entries in SECTIONS for entry in entries if isinstance(entry, Listing)}

    assert listed == {model._meta.label for model in admin.site._registry}


def test_the_sidebar_offers_staff_only_what_they_may_open(as_staff):
    sections = as_staff.get(reverse("console:inbox")).context["sidebar_navigation"]
    titles = [str(item["title"]) for section in sections for item in section["items"]]

    assert titles == ["Inbox", "Customers", "Conversations", "Bills", "Orders", "Saved replies"]
