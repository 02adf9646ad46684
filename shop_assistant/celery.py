import os
import sys

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop_assistant.settings")

# Celery puts the current folder first on the path, where a folder named `catalog` or `memory` would replace ours.
_path = sys.path.copy()
app = Celery("shop_assistant")
sys.path[:] = _path

app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
