from shop_assistant.console.catalog.admin import imports, orders, products, shop

__all__ = ["imports", "orders", "products", "shop"]
