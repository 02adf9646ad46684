# Imported here so that every app's `shared_task` binds to it.
from shop_assistant.celery import app as celery_app

__all__ = ["celery_app"]
