from django.apps import AppConfig


class ProvidersConsoleConfig(AppConfig):
    name = "shop_assistant.console.providers"
    label = "providers_console"
