"""`/healthz`, as middleware, because a load balancer asks by an address that ALLOWED_HOSTS would refuse."""

from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponseBase, JsonResponse

from shop_assistant.addresses import View


def answer_health_checks(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _health() if request.path == "/healthz" else get_response(request)

    return middleware


def _health() -> JsonResponse:
    """A message can be answered without the broker, so only the database is asked."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return JsonResponse({"status": "no database"}, status=503)
    return JsonResponse({"status": "ok"})
