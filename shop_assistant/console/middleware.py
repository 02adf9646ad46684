from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from catalog.models import Shop
from shop_assistant.health import View


def use_shop_time(get_response: View) -> View:
    """Staff read and type times as the clock on the shop's wall shows them."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith("/admin/"):
            return get_response(request)
        with timezone.override(Shop.current().zone):
            return get_response(request)

    return middleware
