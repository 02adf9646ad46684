"""“What we remember”, where shoppers see, correct and take away their own data."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_GET, require_http_methods

from memory.editing import UnusableText
from memory.erasure import erase
from memory.export import export
from memory.facts.reconcile import ConsentNeeded
from memory.forgetting import forget_facts
from memory.forms import FactForm
from memory.models import Fact, Shopper
from memory.profiles import current_profile
from memory.shoppers import set_consent, set_paused
from shop_assistant.chat.bills.wording import kept_after_erasure
from shop_assistant.chat.limits import Refused
from shop_assistant.web import forms, remembered
from shop_assistant.web.links import shopper_of_key
from shop_assistant.web.views.base import known_visitor, render_notice, render_page, shopper_view, stored_conversation
from shop_assistant.web.visitors import acting_shopper, shopper_of

TITLE = gettext_lazy("What we remember")


@shopper_view
@require_http_methods(["GET", "POST"])
def memory(request: HttpRequest) -> HttpResponse:
    shopper = _reader(request)
    if request.method == "GET":
        return _page(request, shopper)
    if (action := request.POST.get("action", "")) == "erase":
        kept = kept_after_erasure(shopper) if shopper else ""
        if shopper:
            erase(shopper)
        done = _("Everything else has been erased.") if kept else _("Everything we had about you has been erased.")
        return render_notice(request, str(TITLE), f"{kept} {done}".strip())
    if action not in CHANGES:
        raise Refused(_("That did not work. Please reload the page and try again."), 400)
    try:
        saved = CHANGES[action](request, shopper or acting_shopper(known_visitor(request)))
    except ConsentNeeded:
        return _page(request, shopper, _("To keep that, we need your permission. Please turn it on below."))
    except UnusableText as error:
        return _page(request, shopper, str(error))
    query = request.GET.copy()
    query.setlist("saved", [str(fact.pk) for fact in saved or ()])
    return redirect(reverse("web:memory", query=query))


@shopper_view
@require_GET
def download(request: HttpRequest) -> JsonResponse:
    if (shopper := _reader(request)) is None:
        raise Refused(_("We have nothing about you."), 404)
    return JsonResponse(
        export(shopper),
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": 'attachment; filename="my-data.json"'},
    )


def _reader(request: HttpRequest) -> Shopper | None:
    """A private link never falls back on the cookie, which may be someone else's."""
    if "key" not in request.GET:
        return shopper_of(request)
    if shopper := shopper_of_key(request.GET["key"]):
        return shopper
    raise Refused(_("This link has expired. Please ask for a new one in the chat."), 403)


def _page(request: HttpRequest, shopper: Shopper | None, problem: str = "") -> HttpResponse:
    entries = remembered.entries(shopper) if shopper else []
    return render_page(
        request,
        "web/memory/page.html",
        str(TITLE),
        shopper=shopper,
        saved=[entry for entry in entries if str(entry.fact.pk) in request.GET.getlist("saved")],
        current=[entry for entry in entries if not entry.until and not entry.fact.only_in_id],
        for_this_visit=[entry for entry in entries if not entry.until and entry.fact.only_in_id],
        past=[entry for entry in entries if entry.until],
        profile=current_profile(shopper) if shopper else None,
        private_key=request.GET.get("key"),
        kept_after_erasure=kept_after_erasure(shopper) if shopper else "",
        problem=problem,
    )


def _fact(request: HttpRequest, shopper: Shopper) -> Fact:
    pk = forms.FactChoiceForm(request.POST).checked()["fact"]
    if fact := shopper.facts.stated().filter(pk=pk).first():
        return fact
    raise Refused(_("That has changed in the meantime. Please try again."), 404)


def _is_on(request: HttpRequest) -> bool:
    return bool(forms.SwitchForm(request.POST).checked()["on"])


def _edit(request: HttpRequest, shopper: Shopper) -> list[Fact]:
    return FactForm(_fact(request, shopper), request.POST).save(Fact.Author.SHOPPER)


def _forget(request: HttpRequest, shopper: Shopper) -> None:
    forget_facts([_fact(request, shopper)])


def _forget_address(request: HttpRequest, shopper: Shopper) -> None:
    shopper.addresses.filter(pk=forms.AddressChoiceForm(request.POST).checked()["address"]).delete()


def _pause(request: HttpRequest, shopper: Shopper) -> None:
    set_paused(shopper, _is_on(request))


def _consent(request: HttpRequest, shopper: Shopper) -> None:
    in_chat = "conversation" in request.GET and "key" not in request.GET
    answer = {request.POST["action"]: _is_on(request)}
    set_consent(shopper, **answer, source="memory page", conversation=stored_conversation(request) if in_chat else None)


CHANGES: dict[str, Callable[[HttpRequest, Shopper], list[Fact] | None]] = {
    "edit": _edit,
    "forget": _forget,
    "forget_address": _forget_address,
    "pause": _pause,
    "remember": _consent,
    "remember_sensitive": _consent,
}
