from sales.models.addresses import Recipient, SavedAddress
from sales.models.attempts import Attempt
from sales.models.bills import Bill, BillLine, Slip
from sales.models.cart import CartLine
from sales.models.selling import DiscountCode, Selling

__all__ = ["Attempt", "Bill", "BillLine", "CartLine", "DiscountCode", "Recipient", "SavedAddress", "Selling", "Slip"]
