"""One sale from the cart to the parcel, through the shopper's page, the API and the console."""

import json
import re
from base64 import b64encode
from time import time_ns

from benchmarks.scale.surveying import Surveyor
from benchmarks.shop import Failed, call

DELIVERY = {"name": "Mali", "phone": "081 234 5678", "address": "12 Sukhumvit Road, Bangkok 10110"}


def sell(surveyor: Surveyor) -> None:
    number = _order(surveyor)
    for route in ("selling", "bills", "bills?status=awaiting_payment", "bills/{number}"):
        surveyor.api("GET", route, number=number)
    surveyor.api("PUT", "selling", {"shipping_fee": "45"})
    surveyor.api("PATCH", "bills/{number}", {"name": "Malee"}, number=number)
    code = surveyor.page(surveyor.client, "/api/v1/bills/{number}/promptpay.png", number=number)
    surveyor.api("POST", "shoppers/{id}/pictures", {"picture": b64encode(code).decode()}, id=f"surveyed-{time_ns()}")
    _fulfil(surveyor, number)


def _order(surveyor: Surveyor) -> str:
    browser, sku = surveyor.browser(), f"surveyed-{time_ns()}"
    surveyor.client.api("PUT", f"products/{sku}", {"title": "Rattan Tray", "variants": [{"sku": sku, "price": "300"}]})
    variant = surveyor.client.api("GET", f"products/{sku}")["variants"][0]["id"]
    surveyor.client.settle()  # An order is refused while a worker holds the catalogue for long.
    surveyor.page(browser, "/chat/cart/?conversation=1", {"variant": variant})
    form = surveyor.page(browser, "/chat/order/?conversation=1").decode()
    version = re.findall(r'name="version" value="(\d+)"', form)[0]
    surveyor.page(browser, "/chat/order/?conversation=1", {**DELIVERY, "payment": "transfer", "version": version})
    number: str = json.loads(surveyor.page(browser, "/chat/cart/?conversation=1"))["bill"]["number"]
    surveyor.page(browser, "/chat/promptpay/?number={number}", number=number)
    return number


def _fulfil(surveyor: Surveyor, number: str) -> None:
    def press(route: str, **form: object) -> None:
        surveyor.page(surveyor.staff, f"/admin/{route}/", form, **ids)

    ids = call(surveyor.shop.folder, "benchmarks.scale.console_pages", f"ids_of_bill({number!r})")
    press("inbox/{conversation}/take")
    press("inbox/{conversation}/reply", text="We have your order.", ref=number)
    press("inbox/{conversation}/hand-back")
    press("orders/bill/{bill}/step", step="paid", version=surveyor.client.api("GET", f"bills/{number}")["version"])
    # The console answers a refused step with a message on the next page.
    if surveyor.client.api("GET", f"bills/{number}")["status"] != "paid":
        raise Failed(f"The console did not mark {number} as paid.")
    surveyor.api("POST", "bills/{number}/steps", {"step": "ship", "tracking_number": "TH1234567890"}, number=number)
    press("memory/shopper/{shopper}/notes", text="Likes rattan.")
    press("memory/shopper/{shopper}/erase")
