"""Celery. Work to do is a state in Postgres: a message only wakes a worker, and sweeps find what a lost one left."""

from celery.schedules import crontab

from shop_assistant.settings.storage import REDIS_URL

CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://", 1)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# A shopper's turn must not wait on a broker that is down.
CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 5}
CELERY_TASK_PUBLISH_RETRY = False

CELERY_TASK_DEFAULT_QUEUE = "default"
# Long jobs have a queue and a worker of their own, so that they never hold up a reply or a summary.
_BULK = [
    "shop_assistant.local.tasks.back_up",
    "catalog.tasks.catch_up",
    "memory.knowledge.tasks.catch_up",
    "memory.tasks.embed_turns",
    "memory.tasks.read_imported_history",
    "memory.tasks.follow_orders",
    "shop_assistant.console.tasks.purge",
    "shop_assistant.console.tasks.count_days",
]
CELERY_TASK_ROUTES = {task: {"queue": "bulk"} for task in _BULK}
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_REJECT_ON_WORKER_LOST = True
CELERY_TASK_IGNORE_RESULT = True

# Threads share one embedding model, whose own threads would not survive a fork.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

_SWEEP_SECONDS = 30
_SWEEPS = [
    "shop_assistant.status.tasks.note_schedule",
    "providers.tasks.sweep",
    "catalog.tasks.sweep",
    "shop_assistant.channels.webhooks.tasks.sweep",
    "memory.tasks.sweep",
    "memory.knowledge.tasks.sweep",
    "shop_assistant.chat.tasks.sweep",
    "shop_assistant.chat.handoff.tasks.sweep",
    "shop_assistant.channels.line.tasks.sweep",
]
_DAILY = [
    "shop_assistant.console.tasks.count_days",
    "shop_assistant.console.tasks.purge",
    "shop_assistant.console.tasks.warn_of_stale_articles",
]

_NIGHT = crontab(hour=20, minute=0)  # In UTC, so three in the morning in Bangkok.

CELERY_BEAT_SCHEDULE = {
    **{task: {"task": task, "schedule": _SWEEP_SECONDS, "options": {"expires": _SWEEP_SECONDS}} for task in _SWEEPS},
    **{task: {"task": task, "schedule": _NIGHT} for task in _DAILY},
    # It makes one backup a night, and otherwise does nothing.
    "backup": {"task": "shop_assistant.local.tasks.back_up", "schedule": crontab(minute="5,20,35,50")},
}
