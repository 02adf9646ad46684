"""Lists the console's pages, for the shop that this process is set up for."""

from collections.abc import Iterable, Iterator

from django.contrib import admin
from django.contrib.auth.models import User
from django.test import Client
from django.urls import URLPattern, URLResolver, get_resolver
from django.utils.regex_helper import normalize

from memory.models import Trace
from sales.models import Bill

# They sign the visitor out, or are Django's redirects.
LEFT_OUT = ("admin/log", "admin/password", "admin/r/", "admin/%(")


def staff_cookie() -> str:
    client = Client()
    client.force_login(User.objects.get(username="admin"))
    return f"sessionid={client.cookies['sessionid'].value}"


def ids_of_bill(number: str) -> dict[str, int | None]:
    bill = Bill.objects.get(number=number)
    return {"bill": bill.pk, "conversation": bill.conversation_id, "shopper": bill.shopper_id}


def addresses() -> dict[str, str]:
    """By route, with the id of a real record wherever there is one. Each list that can be searched comes twice."""
    reply = Trace.objects.select_related("reply").earliest("pk").reply
    ids: dict[str, object] = {
        "turn_id": reply.pk,
        "conversation_id": reply.conversation_id,
        "shopper_id": reply.shopper_id,
        "bill_id": Bill.objects.earliest("pk").pk,
    }
    found, first_ids = {}, {}
    for model, page in admin.site._registry.items():
        listing = f"admin/{model._meta.app_label}/{model._meta.model_name}/"
        first_ids[listing] = model._default_manager.values_list("pk", flat=True).first()
        if page.search_fields:
            found[f"{listing}?q=linen"] = f"/{listing}?q=linen"
    for route in _routes(get_resolver().url_patterns):
        template, names = normalize(route)[0]
        known = {**ids, "object_id": first_ids.get("/".join(template.split("/")[:3]) + "/")}
        if template.startswith("admin/") and not template.startswith(LEFT_OUT) and all(map(known.get, names)):
            found[template % dict.fromkeys(names, "ID")] = "/" + template % known
    return found


def _routes(patterns: Iterable[URLPattern | URLResolver], prefix: str = "") -> Iterator[str]:
    for pattern in patterns:
        route = prefix + pattern.pattern.regex.pattern.removeprefix("^")
        yield from _routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]
