"""Folders, the database and the cache. Without DATABASE_URL or REDIS_URL, the embedded servers are used."""

from pathlib import Path
from typing import Any

from infrastructure import folders
from shop_assistant.settings.environment import env

DATA_DIR = folders.data_folder()
BACKUP_DIR = Path(env.str("SHOP_BACKUP_DIR", default="") or DATA_DIR / "backups").expanduser().resolve()
CACHE_DIR = folders.cache_folder()
SOCKET_DIR = folders.socket_folder(DATA_DIR)

EMBEDDED_POSTGRES = "DATABASE_URL" not in env
EMBEDDED_VALKEY = "REDIS_URL" not in env

_embedded = {"HOST": str(SOCKET_DIR), "PORT": 5432, "NAME": "shop", "USER": "shop"}
_database: dict[str, Any] = _embedded if EMBEDDED_POSTGRES else env.db_url("DATABASE_URL")
_pool = {
    "min_size": 1,
    "max_size": env.int("SHOP_DATABASE_CONNECTIONS", default=16),
    "timeout": 20,
    # Left to retry for longer, the pool would still be pausing well after Postgres was back.
    "reconnect_timeout": 5,
    # Having given up, it starts again for as long as a request is waiting.
    "reconnect_failed": lambda pool: pool.get_stats()["requests_waiting"] and pool.check(),
}
DATABASES = {
    "default": {
        **_database,
        "ENGINE": "infrastructure.postgresql",
        "OPTIONS": {"connect_timeout": 5, **_database.get("OPTIONS", {}), "pool": _pool},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.str("REDIS_URL", default=f"unix://{SOCKET_DIR}/valkey.sock")
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"pool_class": "infrastructure.valkey.SharedPool"},
    }
}
