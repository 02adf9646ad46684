from django.apps import AppConfig


class KnowledgeConsoleConfig(AppConfig):
    name = "shop_assistant.console.knowledge"
    label = "knowledge_console"
