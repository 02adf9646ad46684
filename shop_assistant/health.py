"""`/healthz`, as middleware, because a load balancer asks by an address that ALLOWED_HOSTS would refuse."""

import shutil
from collections.abc import Callable

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponseBase, JsonResponse

View = Callable[[HttpRequest], HttpResponseBase]
# Postgres writes its log in files of 16 MB, and stops when it cannot begin one.
LEAST_FREE_BYTES = 32 * 1024 * 1024


def answer_health_checks(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _health() if request.path == "/healthz" else get_response(request)

    return middleware


def _health() -> JsonResponse:
    """A message can be answered without the broker, but not without a database that can store it."""
    if settings.EMBEDDED_POSTGRES and shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES:
        return JsonResponse({"status": "disk full"}, status=503)
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return JsonResponse({"status": "no database"}, status=503)
    return JsonResponse({"status": "ok"})
