from collections import Counter
from datetime import date, timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from catalog.models import Shop
from infrastructure.workers import wake
from language.embeddings import cache_stats
from memory.knowledge.gaps import open_questions
from shop_assistant.backlog import pending
from shop_assistant.console.dashboard.checklist import checklist
from shop_assistant.console.dashboard.counting import TooMuchToCount, counts_by_day, start_of
from shop_assistant.console.dashboard.figures import CHARTS, SERIES, Figures, datasets, unmet_wishes
from shop_assistant.console.dashboard.sales import sales_by_day
from shop_assistant.console.inbox.views import inbox
from shop_assistant.console.pages import button, member, page, render_page
from shop_assistant.console.spreadsheets import csv_response
from shop_assistant.console.turn_steps import in_order
from shop_assistant.demo import removing

PERIODS = (7, 30, 90)
USUAL_PERIOD = 30
WISHES_SHOWN = 10
LOOK_AGAIN_SECONDS = 10


@page("handoff.view_handoff")
def home(request: HttpRequest) -> HttpResponse:
    return _dashboard(request) if member(request).has_perm("console.view_daycount") else inbox(request)


def _dashboard(request: HttpRequest) -> HttpResponse:
    try:
        days = _days(request, quickly=True)
    except TooMuchToCount:
        wake("shop_assistant.console.tasks.count_days")
        response = render_page(request, "console/dashboard/counting.html", _("Dashboard"))
        response["Refresh"] = LOOK_AGAIN_SECONDS
        return response
    steps, total = checklist(), Figures.of(days.values())
    labels = [date_format(day, "j M") for day in days]
    return render_page(
        request,
        "console/dashboard/dashboard.html",
        _("Dashboard"),
        checklist=steps,
        has_samples=removing.has_samples(),
        steps_done=sum(step.is_done for step in steps),
        periods=PERIODS,
        period=len(days),
        total=total,
        charts=[(title, {"labels": labels, "datasets": datasets(chart, [*days.values()])}) for title, chart in CHARTS],
        steps=in_order(total.steps),
        wishes=_wishes(request)[:WISHES_SHOWN],
        gaps=open_questions().filter(reply__shopper__is_sample=False).count(),
        cache=cache_stats(),
        backlog=pending(),
    )


@button("catalog.change_shop")
def remove_samples(request: HttpRequest) -> HttpResponse:
    removing.remove_samples()
    messages.success(request, _("The sample data is removed."))
    return redirect("admin:index")


@page("console.view_daycount")
def days_csv(request: HttpRequest) -> HttpResponse:
    rows = [[day, *(read(figures) for _title, read in SERIES.values())] for day, figures in _days(request).items()]
    return csv_response("days", [_("Date"), *(title for title, _read in SERIES.values())], rows)


@page("console.view_daycount")
def wishes_csv(request: HttpRequest) -> HttpResponse:
    return csv_response("wishes", [_("Wish"), _("Customers")], _wishes(request))


def _period(request: HttpRequest) -> int:
    return next((period for period in PERIODS if str(period) == request.GET.get("days")), USUAL_PERIOD)


def _days(request: HttpRequest, *, quickly: bool = False) -> dict[date, Figures]:
    days, shop = counts_by_day(_period(request), quickly=quickly), Shop.current()
    sales = sales_by_day(start_of(min(days), shop.zone), shop.zone, shop.currency)
    return {day: Figures(counts + sales.get(day, Counter())) for day, counts in days.items()}


def _wishes(request: HttpRequest) -> list[tuple[str, int]]:
    first_day = timezone.localdate() - timedelta(days=_period(request) - 1)
    return unmet_wishes(start_of(first_day, Shop.current().zone))
