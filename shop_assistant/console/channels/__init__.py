"""The settings pages of LINE, the website widget, and Shopify and WooCommerce."""
