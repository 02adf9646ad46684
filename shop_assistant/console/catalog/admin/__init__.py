from shop_assistant.console.catalog.admin import bills, imports, orders, products, shop, webhooks

__all__ = ["bills", "imports", "orders", "products", "shop", "webhooks"]
