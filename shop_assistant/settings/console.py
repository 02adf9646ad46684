"""The staff console's theme."""

from django.templatetags.static import static
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

_static = lazy(static, str)
_SHADES = ("50", "100", "200", "300", "400", "500", "600", "700", "800", "900", "950")
_TEAL = "#f0fdfa #ccfbf1 #99f6e4 #5eead4 #2dd4bf #14b8a6 #0f766e #115e59 #134e4a #0b3b38 #042f2e"

UNFOLD = {
    "SITE_TITLE": _("Shop Assistant"),
    "SITE_HEADER": "shop_assistant.console.navigation.shop_name",
    "SITE_SUBHEADER": _("Staff console"),
    "SITE_SYMBOL": "storefront",
    "SITE_FAVICONS": [{"rel": "icon", "href": _static("web/favicon.svg")}],
    "SHOW_LANGUAGES": True,
    "BORDER_RADIUS": "8px",
    "COLORS": {"primary": dict(zip(_SHADES, _TEAL.split(), strict=True))},
    "STYLES": [_static("console/console.css")],
    "SIDEBAR": {"navigation": "shop_assistant.console.navigation.sidebar"},
}

AXES_LOCKOUT_CALLABLE = "shop_assistant.console.accounts.views.locked_out"
PASSWORD_RESET_TIMEOUT = 2 * 60 * 60
