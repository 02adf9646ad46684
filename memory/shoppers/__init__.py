"""Who a shopper is, what they have agreed to, and how two records of one person are merged."""

from memory.shoppers.consent import set_consent, set_paused
from memory.shoppers.identities import find_customer, find_shopper, link_customer, shopper_by_id, shopper_by_identity
from memory.shoppers.merging import merge

__all__ = [
    "find_customer",
    "find_shopper",
    "link_customer",
    "merge",
    "set_consent",
    "set_paused",
    "shopper_by_id",
    "shopper_by_identity",
]
