import pytest
from django.urls import reverse

from catalog.models import Product
from memory.knowledge.gaps import open_questions
from memory.knowledge.models import Article
from memory.models import Shopper, Trace
from memory.turns import open_conversation
from shop_assistant.chat.turn import Message, answer


def left():
    return [model.objects.count() for model in (Product, Article, Shopper)], open_questions().count()


@pytest.fixture(autouse=True)
def one_sample_and_one_real_of_each(make_product, make_article):
    for is_sample in (True, False):
        make_product(f"Shirt {is_sample}", is_sample=is_sample)
        Article.objects.filter(pk=make_article(f"Policy {is_sample}").pk).update(is_sample=is_sample)
        shopper = Shopper.objects.create(is_sample=is_sample)
        answer(Message(open_conversation(shopper, "visit", channel="web"), "Do you have parking?"))
    Trace.objects.update(rating=-1)


def test_the_first_real_products_remove_all_the_samples(import_text):
    for preview, expected in ((True, ([2, 2, 2], 2)), (False, ([2, 1, 1], 1))):
        summary = import_text("name,price\nDrill,990", preview=preview).summary()
        assert {"Sample articles removed: 1.", "Sample customers removed: 1."} <= set(summary)
        assert left() == expected
    assert not any(model.objects.filter(is_sample=True) for model in (Product, Article, Shopper))


def test_so_does_an_admins_button(as_admin, as_staff):
    address = reverse("console:remove_samples")
    assert as_staff.post(address).status_code == 403
    assert address in as_admin.get(reverse("admin:index")).text

    assert address not in as_admin.post(address, follow=True).text
    assert left() == ([1, 1, 1], 1)
