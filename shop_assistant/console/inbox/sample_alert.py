from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from shop_assistant.chat.handoff import alerts
from shop_assistant.chat.handoff.models import Alert, AlertSettings
from shop_assistant.console.pages import button


@button("handoff.change_alertsettings")
def send_test_alert(request: HttpRequest) -> HttpResponse:
    """At once and not through the worker, so that a failure can be shown."""
    routes = alerts.working_routes(AlertSettings.current())
    if not routes:
        messages.warning(request, _("Neither email nor a webhook is set up, so nothing was sent."))
    for route in routes:
        try:
            alerts.send(Alert(route=route, subject=_("A test alert from Shop Assistant"), path="/admin/"))
        except Exception as error:
            text = _("%(route)s: it did not get through (%(error)s).")
            messages.error(request, text % {"route": route.label, "error": type(error).__name__})
        else:
            messages.success(request, _("%(route)s: sent.") % {"route": route.label})
    return redirect("admin:handoff_alertsettings_changelist")
