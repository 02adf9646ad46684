from datetime import timedelta
from ipaddress import ip_network
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from infrastructure import folders
from shop_assistant.settings.environment import env
from shop_assistant.settings.storage import DATA_DIR

SECRET_KEY = env.str("SHOP_SECRET_KEY", default="") or folders.secret_key(DATA_DIR)

# Where shoppers and webhooks reach this shop, with no slash at the end.
PUBLIC_URL = env.str("SHOP_PUBLIC_URL", default="http://127.0.0.1:8000").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if _public.scheme not in {"http", "https"} or not _public.hostname or _public.path:
    raise ImproperlyConfigured(f"SHOP_PUBLIC_URL must be like https://chat.example.com, with no path: {PUBLIC_URL}")

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", _public.hostname, *env.list("SHOP_ALLOWED_HOSTS", default=[])]
CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"]

# Only these may say, through X-Forwarded-For and X-Forwarded-Proto, who a request is from and that it used HTTPS.
_proxies = env.list("SHOP_TRUSTED_PROXIES", default=["127.0.0.1", "::1"])
TRUSTED_PROXIES = [ip_network(proxy.strip(), strict=False) for proxy in _proxies]

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _public.scheme == "https" else 0
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains, and
    "security.W021",  # preloading, are promises about names that are not this program's to make.
    "security.W008",  # The proxy redirects to HTTPS. Doing it here would loop behind one that does not say so.
]

# Any request, and a file uploaded in the console. See shop_assistant.body_limit.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024
UPLOAD_MAX_SIZE = 256 * 1024 * 1024
# A larger body waits for its turn on disk.
FILE_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # Product pictures stay on the shop's storefront.
        "img-src": [SELF, "data:", "https:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
    "shop_assistant.console.roles.StaffRole",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

AXES_CLIENT_IP_CALLABLE = "shop_assistant.client_address.client_address"
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_ENABLE_ADMIN = False
