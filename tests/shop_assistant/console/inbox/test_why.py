from django.urls import reverse

from memory.forgetting import forget_facts
from memory.models import Fact
from shop_assistant.chat.turn import Message, answer


def test_it_shows_what_a_reply_used_but_not_what_was_forgotten(as_staff, conversation, make_product):
    make_product("Linen Shirt", options={"Size": ["S", "M"]}, category="Shirt")
    answer(Message(conversation, "I wear size M"))
    url = reverse("console:why", args=[answer(Message(conversation, "Show me a linen shirt")).turn.pk])

    page = as_staff.get(url)
    assert [fact.label for fact in page.context["used"]] == ["M"]
    assert "Linen Shirt" in page.text
    assert "with no AI model" in page.text
    assert all(words in page.text for words in ("Looks for a product", "The built-in reader", "Reading the message"))

    forget_facts(list(Fact.objects.all()))
    assert not as_staff.get(url).context["used"]
