from catalog.models.orders import Order, OrderLine
from catalog.models.products import Product, Variant
from catalog.models.shop import Shop

__all__ = ["Order", "OrderLine", "Product", "Shop", "Variant"]
