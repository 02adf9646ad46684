from django.apps import AppConfig


class CatalogConsoleConfig(AppConfig):
    name = "shop_assistant.console.catalog"
    label = "catalog_console"
