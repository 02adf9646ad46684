"""A sample shop to try the assistant on. All of it is invented, and model-written."""

from shop_assistant.demo.filling import fill_empty_shop

__all__ = ["fill_empty_shop"]
