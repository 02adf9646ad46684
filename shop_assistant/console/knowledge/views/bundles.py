"""Importing and exporting articles."""

import tempfile
from pathlib import Path

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from memory.knowledge import exporting
from memory.knowledge.importing import Report, import_knowledge
from memory.knowledge.names import validate_slug
from memory.knowledge.okf import files
from shop_assistant.console.knowledge.forms import UploadForm
from shop_assistant.console.knowledge.views.editing import CHANGE, VIEW, actor
from shop_assistant.console.pages import needs, page, render_page


@needs(CHANGE)
def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            messages.success(request, str(_import(form.cleaned_data["file"], by=actor(request))))
            return redirect("admin:knowledge_article_changelist")
        except ValidationError as error:
            form.add_error("file", [*error.messages, _("Nothing was changed.")])
    return render_page(request, "console/knowledge/upload.html", _("Import articles"), form=form)


def _import(file: UploadedFile, *, by: str) -> Report:
    # A Markdown file's name becomes its article's.
    validate_slug(str(file.name))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, str(file.name))
        with path.open("wb") as copy:
            copy.writelines(file.chunks())
        return import_knowledge(path, by=by)


@page(VIEW)
def download(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Type": "application/zip", "Content-Disposition": 'attachment; filename="knowledge.zip"'}
    return HttpResponse(files.as_zip(exporting.bundle()), headers=headers)
