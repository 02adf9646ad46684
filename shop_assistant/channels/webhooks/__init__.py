"""Shopify and WooCommerce webhooks: verify, store, answer at once, and apply in a worker."""
