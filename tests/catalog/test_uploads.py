from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.utils import timezone

from catalog import uploads
from catalog.models import ImportJob, Product

pytestmark = pytest.mark.django_db


def upload(text="name,price\nTea,10"):
    job = ImportJob()
    uploads.receive(job, ContentFile(text.encode(), "stock.csv"))
    return job


def worked(job):
    uploads.run_waiting()
    job.refresh_from_db()
    return job


def test_nothing_changes_until_it_is_confirmed_and_then_the_file_is_dropped(monkeypatch):
    monkeypatch.setattr(uploads, "CHUNK_BYTES", 4)
    job = worked(upload())
    assert (job.state, job.report["added"], Product.objects.count()) == ("previewed", 1, 0)
    uploads.confirm(job, {})
    assert (worked(job).state, Product.objects.count(), job.chunks.count()) == ("done", 1, 0)
    uploads.confirm(job, {})
    assert worked(job).report["added"] == 1


def test_a_bad_sheet_says_why_and_can_be_tried_with_other_columns():
    job = worked(upload("name,price,baht\nTea,ten,10"))
    assert (job.state, job.error[:5]) == ("needs_columns", "Row 2")
    uploads.check_again(job, {"baht": "price"})
    assert worked(job).report["changes"] == ["Tea: new, ฿10"]


def test_a_bad_export_says_why_and_is_not_kept():
    job = worked(upload("Handle,Title,Variant Price\ntea,Tea,ten"))
    assert (job.state, job.error[:5], job.chunks.count()) == ("failed", "Row 2", 0)


def test_a_file_that_keeps_killing_the_worker_is_given_up():
    job = upload()
    ImportJob.objects.update(attempts=uploads.MAX_ATTEMPTS)
    assert worked(job).state == "failed"


def test_an_unconfirmed_file_is_not_kept():
    job = worked(upload())
    ImportJob.objects.update(created_at=timezone.now() - timedelta(days=2))
    uploads.expire_unconfirmed()
    assert (worked(job).state, job.chunks.count()) == ("failed", 0)
