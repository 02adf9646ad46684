import pytest

from language.reader import Delivery
from tests.fixtures.meanings import labelled


@pytest.mark.parametrize(
    ("marked", "delivery"),
    [
        (
            "[สมศรี ใจดี|addressee] [12/3 ถ.สุขุมวิท กทม ๑๐๑๑๐|address] โทร [081-000-1234|phone]",
            Delivery("สมศรี ใจดี", "0810001234", "12/3 ถ.สุขุมวิท กทม ๑๐๑๑๐", "10110"),
        ),
        (
            "[9 Nimman Rd|address], Suthep, [Chiang Mai 50200|address]",
            Delivery(address="9 Nimman Rd, Suthep, Chiang Mai 50200", postcode="50200"),
        ),
        (
            "[9 Nimman Rd 50200 0810001234|address]",
            Delivery(phone="0810001234", address="9 Nimman Rd 50200", postcode="50200"),
        ),
        ("[+44 20 7946 0000|phone]", Delivery(phone="+442079460000")),
        ("+66 81 000 1234", Delivery(phone="+66810001234")),
        ("[50200|address]", Delivery(address="50200", postcode="50200")),
        ("[0105500000017|phone]", Delivery()),
        ("I paid 12500", Delivery()),
    ],
)
def test_delivery_details(marked, delivery):
    assert labelled(f"checkout\t{marked}").delivery == delivery


@pytest.mark.parametrize("marked", ["[CHAT-1002|order]", "[#CHAT-1002|order]", "เลขCHAT-[1002|order]ค่ะ"])
def test_an_order_number_is_taken_whole(marked):
    assert labelled(f"order\t{marked}").order_number == "CHAT-1002"


def test_an_email_needs_no_span():
    assert labelled("order\tอีเมลann.b+1@example.co.thค่ะ").email == "ann.b+1@example.co.th"
