"""A file uploaded in the console: previewed by a worker, then imported once a person agrees."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.cache import cache
from django.core.files.base import File
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from redis import RedisError

from catalog.importers import BadSheet, import_orders, import_products
from catalog.importers.grouping import Progress
from catalog.models.imports import ImportJob, UploadChunk
from catalog.records import BadInput
from catalog.writer import Report
from infrastructure.workers import wake

logger = logging.getLogger(__name__)

CHUNK_BYTES = 2**20
MAX_ATTEMPTS = 3
KEPT_UNCONFIRMED = timedelta(days=1)
State = ImportJob.State


@transaction.atomic
def receive(job: ImportJob, file: "File[bytes]") -> None:
    job.file_name, job.language = (file.name or "")[:255], translation.get_language()
    job.save()
    while content := file.read(CHUNK_BYTES):
        UploadChunk.objects.create(job=job, content=content)
    wake("catalog.tasks.catch_up")


def check_again(job: ImportJob, columns: Mapping[str, str]) -> None:
    waiting = ImportJob.objects.filter(pk=job.pk, state__in=[State.NEEDS_COLUMNS, State.PREVIEWED])
    waiting.update(columns=columns, state=State.CHECKING, attempts=0)
    wake("catalog.tasks.catch_up")


def confirm(job: ImportJob, columns: Mapping[str, str]) -> None:
    ImportJob.objects.filter(pk=job.pk, state=State.PREVIEWED).update(
        columns=columns, state=State.IMPORTING, attempts=0
    )
    wake("catalog.tasks.catch_up")


def percent_done(job: ImportJob) -> int:
    with suppress(RedisError):
        return int(cache.get(_progress_key(job), 0))
    return 0


def waiting_jobs() -> QuerySet[ImportJob]:
    return ImportJob.objects.filter(state__in=ImportJob.WORKING).order_by("pk")


def run_waiting() -> None:
    for pk in waiting_jobs().values_list("pk", flat=True):
        # A job's row stays locked while it runs, so other workers pass over it.
        unclaimed = waiting_jobs().filter(pk=pk).select_for_update(skip_locked=True)
        with transaction.atomic():
            # Committed first, so that a file that kills the worker is not tried for ever.
            if unclaimed.first():
                ImportJob.objects.filter(pk=pk).update(attempts=F("attempts") + 1)
        with transaction.atomic():
            if job := unclaimed.first():
                with translation.override(job.language):
                    _run(job)


def expire_unconfirmed() -> None:
    """The file may hold costs or customers' addresses, so it is not kept for long."""
    waiting = ImportJob.objects.filter(state__in=[State.NEEDS_COLUMNS, State.PREVIEWED])
    for job in waiting.filter(created_at__lt=timezone.now() - KEPT_UNCONFIRMED):
        with translation.override(job.language):
            job.state, job.error = State.FAILED, _("The import was not confirmed within a day. Upload the file again.")
        _record(job)


def _run(job: ImportJob) -> None:
    try:
        if job.attempts > MAX_ATTEMPTS:
            raise BadInput(_("The worker stopped each time it read this file. Try it in smaller parts."))
        with transaction.atomic():
            job.report = asdict(_import(job))
        job.state, job.error = State.PREVIEWED if job.state == State.CHECKING else State.DONE, ""
    except BadSheet as error:
        job.state, job.error, job.report = State.NEEDS_COLUMNS, str(error), asdict(error.report)
    except BadInput as error:
        job.state, job.error = State.FAILED, str(error)
    except Exception:
        logger.exception("Import %s failed.", job.pk)
        job.state, job.error = State.FAILED, _("Something went wrong on the server. Its log has the details.")
    _record(job)


def _record(job: ImportJob) -> None:
    job.save()
    if job.state in (State.DONE, State.FAILED):
        job.chunks.all().delete()
    with suppress(RedisError):
        cache.delete(_progress_key(job))


def _import(job: ImportJob) -> Report:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "upload"
        with path.open("wb") as file:
            file.writelines(job.chunks.order_by("pk").values_list("content", flat=True).iterator(chunk_size=1))
        preview, progress = job.state == State.CHECKING, _progress_reporter(job)
        if job.kind == ImportJob.Kind.ORDERS:
            return import_orders(path, columns=job.columns, preview=preview, progress=progress)
        return import_products(
            path, columns=job.columns, retire_missing=job.retire_missing, preview=preview, progress=progress
        )


def _progress_reporter(job: ImportJob) -> Progress:
    """Through the cache, since nothing that the import writes to the database shows until it commits."""
    shown = 0

    def report(done: int, total: int) -> None:
        nonlocal shown
        if (percent := 99 * done // total) > shown:
            shown = percent
            with suppress(RedisError):
                cache.set(_progress_key(job), percent, timeout=3600)

    return report


def _progress_key(job: ImportJob) -> str:
    return f"import-progress:{job.pk}"
