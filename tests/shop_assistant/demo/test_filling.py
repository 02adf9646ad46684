import xml.etree.ElementTree as ET

import pytest

from catalog.models import Product
from memory.knowledge.models import Article
from memory.models import Shopper, Trace
from shop_assistant.demo import fill_empty_shop


def test_it_fills_an_empty_shop_once_with_samples(client, db, model_server):
    model_server.provider()
    fill_empty_shop()
    assert model_server.requests == []
    for model in (Product, Article, Shopper):
        assert set(model.objects.values_list("is_sample", flat=True)) == {True}
    assert not Shopper.objects.filter(facts=None).exists()
    assert not Trace.objects.filter(intent="error").exists()
    for image in Product.objects.values_list("image", flat=True):
        assert ET.fromstring(client.get(image).content).tag.endswith("svg")

    assert "Demo Store" in client.get("/").text
    Product.objects.all().delete()
    fill_empty_shop()
    assert not Product.objects.exists()
    assert "Demo Store" not in client.get("/").text


@pytest.mark.parametrize("maker", ["make_product", "make_order", "make_article"])
def test_it_never_touches_a_shop_that_has_data(request, db, maker):
    request.getfixturevalue(maker)()
    fill_empty_shop()
    assert not Product.objects.filter(is_sample=True).exists()


def test_nor_one_that_has_had_a_shopper(guest):
    fill_empty_shop()
    assert not Product.objects.exists()
