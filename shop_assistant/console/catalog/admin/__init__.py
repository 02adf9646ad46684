from shop_assistant.console.catalog.admin import imports, order_requests, orders, products, shop, webhooks

__all__ = ["imports", "order_requests", "orders", "products", "shop", "webhooks"]
