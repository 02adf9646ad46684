from shop_assistant.console.catalog.admin import imports, orders, products, shop, webhooks

__all__ = ["imports", "orders", "products", "shop", "webhooks"]
