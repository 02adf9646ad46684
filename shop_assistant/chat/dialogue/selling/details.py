"""The delivery details, way of paying and tax invoice in a message, as fields of a `Bill`."""

import re
from typing import Any

from language.reader.meaning import Context, Kind, Topic
from sales.delivery import TAX_ID, usable_details
from sales.models import Bill
from shop_assistant.chat.dialogue.scene import Scene

MAX_INVOICE_LENGTH = 1000


def details_given(scene: Scene, bill: Bill | None) -> dict[str, Any]:
    kinds, recipient = scene.meaning.kinds, _recipient(scene, bill)
    details: dict[str, Any] = {}
    if kinds & {Kind.CASH_ON_DELIVERY, Kind.TRANSFER}:
        details["payment"] = Bill.Payment.COD if Kind.CASH_ON_DELIVERY in kinds else Bill.Payment.TRANSFER
    has_tax_id = TAX_ID.search(scene.turn.text)
    if not (has_tax_id or Kind.INVOICE in kinds or scene.question == "tax invoice"):
        return details | recipient
    details["wants_tax_invoice"] = True
    if has_tax_id or recipient.keys() & {"name", "address"}:
        # As written, since a tax ID or a branch number is no part of an address.
        details["tax_invoice"] = scene.turn.text[:MAX_INVOICE_LENGTH]
    is_also_for_delivery = "phone" in recipient and not (bill and bill.address)
    return details | recipient if is_also_for_delivery else details


def _recipient(scene: Scene, bill: Bill | None) -> dict[str, str]:
    details = usable_details(**vars(scene.meaning.delivery))
    names = [told.value for told in scene.meaning.told if told.topic is Topic.NAME]
    if names and "name" not in details and scene.context is Context.ADDRESS:
        details |= usable_details(name=names[0])
    if bill and bill.address and not bill.postcode and _has_no_house_number(details):
        # The end of an address that came in two messages.
        details |= usable_details(address=f"{bill.address} {details['address']}")
    return details


def _has_no_house_number(details: dict[str, str]) -> bool:
    return "address" in details and not re.search(r"\d", details["address"].replace(details["postcode"], ""))
