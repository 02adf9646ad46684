"""What the Shopify and WooCommerce webhooks share: verify, store, answer at once, and apply in a worker."""
