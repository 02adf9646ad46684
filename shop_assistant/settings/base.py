import warnings
from pathlib import Path

import django_stubs_ext

from shop_assistant.settings.environment import env

# Lets annotations such as ModelAdmin[Product] be evaluated.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent.parent
# Holds templates/, static/ and locale/: the root of a checkout, or this package once installed from a wheel.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DEBUG = env.bool("SHOP_DEBUG", default=False)

INSTALLED_APPS = [
    "shop_assistant.console",
    "unfold",
    "unfold.contrib.filters",
    "unfold.contrib.forms",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "csp",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "providers",
    "catalog",
    "memory",
    "memory.knowledge",
    "sales",
    "shop_assistant.api",
    "shop_assistant.chat",
    "shop_assistant.chat.handoff",
    "shop_assistant.local",
    "shop_assistant.status",
    "shop_assistant.web",
    "shop_assistant.channels.line",
    "shop_assistant.channels.webhooks",
    "shop_assistant.channels.widget",
]

MIDDLEWARE = [
    "shop_assistant.health.answer_health_checks",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "shop_assistant.api.middleware.answer_api_calls",
    "shop_assistant.content_policy.ContentPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    # It is synchronous and last, so Django runs all of the above on one thread, without crossing to its loop.
    "shop_assistant.console.middleware.use_shop_time",
]

ROOT_URLCONF = "shop_assistant.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("th", "ไทย")]
LOCALE_PATHS = [ASSETS_DIR / "locale"]
FORMAT_MODULE_PATH = "shop_assistant.formats"
TIME_ZONE = "UTC"

# Served straight from their folders, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True
# WhiteNoise reads files synchronously, which is harmless for files this small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

# Named here, because a package may not import those above it.
SAMPLE_REMOVER = "shop_assistant.demo.removing.remove_articles_and_shoppers"
HELD_STOCK_COUNTER = "sales.stock.count_held"
BEFORE_ERASURE = "shop_assistant.console.dashboard.counting.keep_counts_of"
# Named here, because the chat may not import its channels. A channel with no sender fetches its own messages.
CHANNEL_SENDERS = {"line": "shop_assistant.channels.line.outbox.deliver"}
LINE_ALERT_SENDER = "shop_assistant.channels.line.alerts.alert"

# The first model provider. Staff can add others in the console.
CHAT_MODEL = env.str("SHOP_CHAT_MODEL", default="")
OPENAI_API_KEY = env.str("OPENAI_API_KEY", default="")
OPENAI_BASE_URL = env.str("OPENAI_BASE_URL", default="https://api.openai.com/v1")
# Seconds to wait for a model. With 0, each kind of call has its usual time.
MODEL_PATIENCE = max(0.0, float(env.str("SHOP_MODEL_PATIENCE", default="") or 0))

EMBEDDING_MODEL = env.str("SHOP_EMBEDDING_MODEL", default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
# An OpenAI-compatible endpoint. Without one, the model runs in this process.
EMBEDDING_BASE_URL = env.str("SHOP_EMBEDDING_BASE_URL", default="")
EMBEDDING_API_KEY = env.str("SHOP_EMBEDDING_API_KEY", default="")

vars().update(env.email_url("EMAIL_URL", default="dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = SERVER_EMAIL = env.str("SHOP_EMAIL_FROM", default="shop-assistant@localhost")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "logging.Formatter" if DEBUG else "shop_assistant.logs.DiscreetFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": env.str("SHOP_LOG_LEVEL", default="WARNING").upper()},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        # Below this level they would log what shoppers wrote, and addresses that hold a secret.
        **{name: {"level": "WARNING"} for name in ("openai", "mcp", "httpx2", "httpcore2", "urllib3")},
    },
}
