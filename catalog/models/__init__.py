from catalog.models.imports import ImportJob
from catalog.models.orders import Order, OrderLine
from catalog.models.products import Product, Variant
from catalog.models.search import ProductEntry
from catalog.models.shop import OpeningHours, Shop

__all__ = ["ImportJob", "OpeningHours", "Order", "OrderLine", "Product", "ProductEntry", "Shop", "Variant"]
