from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views import defaults


def explain(request: HttpRequest, exception: Exception) -> HttpResponse:
    """An unknown host name is the first thing that an owner meets behind a proxy or a tunnel."""
    if isinstance(exception, DisallowedHost):
        advice = "This shop does not answer to this address. If it is yours, set SHOP_PUBLIC_URL to it and restart."
        return HttpResponseBadRequest(advice, content_type="text/plain")
    return defaults.bad_request(request, exception)
