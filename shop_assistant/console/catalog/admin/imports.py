from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.decorators import display

from catalog import uploads
from catalog.importers.other_columns import VISIBLE
from catalog.models import ImportJob, Shop
from catalog.writer import Report
from shop_assistant.console.catalog.import_forms import ColumnsForm, UploadForm
from shop_assistant.console.pages import render_page

COLOURS = {"done": "success", "failed": "danger", "needs_columns": "warning", "previewed": "warning"}


@admin.register(ImportJob)
class ImportAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ("file_name", "kind", "state_label", "created_at")
    ordering = ("-pk",)
    actions = None
    empty_text = _("Upload your products or orders, from Shopify, WooCommerce or a spreadsheet.")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = UploadForm(request.POST or None, request.FILES or None, initial=request.GET.dict())
        if form.is_valid():
            uploads.receive(form.instance, form.cleaned_data["file"])
            return redirect("admin:catalog_importjob_change", form.instance.pk)
        return self._page(request, "upload", title=gettext("Import a file"), form=form)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        job = get_object_or_404(ImportJob, pk=object_id if object_id.isdecimal() else 0)
        if "progress" in request.GET:
            return JsonResponse({"state": job.state, "percent": uploads.percent_done(job)})
        form = ColumnsForm(job, request.POST or None)
        if not form.is_valid():
            report = Report(**job.report)
            shown = [header for header, use in report.columns if use == VISIBLE]
            return self._page(
                request, "import", title=job.file_name, original=job, form=form, report=report, shown=shown
            )
        if "confirm" in request.POST:
            uploads.confirm(job, form.columns())
            self.log_change(request, job, "confirm")
        else:
            uploads.check_again(job, form.columns())
        return redirect(request.path)

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        return render_page(request, f"console/catalog/{name}.html", opts=self.opts, shop=Shop.current, **context)

    @display(description=_("status"), label=COLOURS)  # type: ignore[untyped-decorator]
    def state_label(self, job: ImportJob) -> tuple[str, str]:
        return job.state, job.get_state_display()
