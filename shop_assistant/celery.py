import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop_assistant.settings")

app = Celery("shop_assistant")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
