from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from shop_assistant.console.pages import page, render_page
from shop_assistant.status.checks import run_checks


@page("status.view_lastrun")
def status(request: HttpRequest) -> HttpResponse:
    checks = sorted(run_checks(), key=lambda check: not check.problem)
    return render_page(request, "console/status.html", _("System status"), checks=checks, folder=settings.BACKUP_DIR)
