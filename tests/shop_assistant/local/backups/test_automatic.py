import os
import shutil

import pytest

from shop_assistant.local.backups import automatic
from shop_assistant.local.backups.archive import checked_manifest
from shop_assistant.local.tasks import back_up
from shop_assistant.status.models import LastRun


@pytest.fixture
def folder(settings, tmp_path):
    settings.BACKUP_DIR = tmp_path
    return tmp_path


def test_one_backup_a_night_and_a_week_of_them_kept(transactional_db, folder):
    old = [automatic._path(name) for name in ("before-upgrade-1", *(f"nightly-2020-01-0{day}" for day in range(1, 9)))]
    others = [folder / "mine.backup", folder / "shop-000000-nightly-2019-01-01.backup"]
    for age, path in enumerate([*others, *old]):
        path.touch()
        os.utime(path, (age, age))

    back_up()
    made_at = LastRun.objects.get().at
    back_up()

    (tonight,) = set(folder.iterdir()) - {*others, *old[-6:]}
    assert len(list(folder.iterdir())) == 9
    assert checked_manifest(tonight).tables
    assert LastRun.objects.get().at == made_at


def test_a_disk_that_is_not_mounted_is_reported(db, settings, folder):
    settings.BACKUP_DIR = folder / "disk" / "backups"
    back_up()
    assert "Cannot write" in LastRun.objects.get(at=None).error


def test_nor_is_its_empty_mount_point_taken_for_it(transactional_db, settings, folder, monkeypatch):
    settings.BACKUP_DIR = folder / "backups"
    monkeypatch.setattr(automatic, "_is_on_another_disk", lambda _folder: True)
    back_up()
    shutil.rmtree(settings.BACKUP_DIR)
    monkeypatch.setattr(automatic, "_is_on_another_disk", lambda _folder: False)

    back_up()
    assert "is not connected" in LastRun.objects.get().error
    assert not list(folder.iterdir())

    settings.BACKUP_DIR = folder / "chosen instead"
    back_up()
    assert LastRun.objects.get().error == ""


def test_what_a_killed_backup_left_is_deleted(transactional_db, folder):
    abandoned, being_written = (folder / f".{automatic._path('nightly-2020-01-01').name}.{end}" for end in "ab")
    for draft in (abandoned, being_written):
        draft.mkdir()
        (draft / "draft").touch()
    os.utime(abandoned, (0, 0))
    back_up()
    assert list(folder.glob(".*")) == [being_written]


def test_a_backup_never_fills_the_disk(db, folder, monkeypatch):
    monkeypatch.setattr(automatic, "SPARE_BYTES", 2**60)
    back_up()
    assert "too little free space" in LastRun.objects.get().error
    assert not list(folder.iterdir())
