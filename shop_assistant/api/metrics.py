from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest

from shop_assistant.api.keys import KEY_NEEDED, key_for
from shop_assistant.status.checks import run_checks

AMOUNTS = {
    "disk": ("shop_disk_free_bytes", "Free space on the data folder's disk."),
    "pending": ("shop_pending_work", "Background work that is due and not done."),
}


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if key_for(request.headers.get("Authorization", "")) is None:
        return HttpResponse(KEY_NEEDED, content_type="text/plain", status=401, headers={"WWW-Authenticate": "Bearer"})
    registry = CollectorRegistry()
    is_ok = Gauge("shop_check_ok", "1 while this part of the shop is working.", ["check"], registry=registry)
    last = Gauge("shop_last_success_timestamp_seconds", "When it last worked.", ["check"], registry=registry)
    for check in run_checks():
        is_ok.labels(check.name).set(not check.problem)
        if check.last_success:
            last.labels(check.name).set(check.last_success.timestamp())
        if check.amount is not None:
            Gauge(*AMOUNTS[check.name], registry=registry).set(check.amount)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
