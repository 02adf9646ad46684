"""The backups that nobody has to ask for: one each night, and one before an upgrade changes the tables."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone
from django.utils.crypto import salted_hmac

from catalog.models import Shop
from shop_assistant.local import database
from shop_assistant.local.backups.saving import write_backup
from shop_assistant.local.servers import run_file

NIGHTLY_AT = timedelta(hours=3)  # By the shop's clock.
NIGHTS_KEPT = 7
DRAFT_ABANDONED_AFTER = timedelta(hours=12)
# A backup must never be what fills the disk.
SPARE_BYTES = 200 * 1024 * 1024


def back_up_if_due() -> Path:
    """Tonight's backup, made now if it is missing. So it is made later if it failed, or if the shop was off."""
    night = (timezone.localtime(timezone=Shop.current().zone) - NIGHTLY_AT).date()
    if not (path := _path(f"nightly-{night}")).exists():
        _write(path)
        _delete_old()
    return path


def upgrade() -> None:
    """Brings the tables up to date, after a backup of any shop that they hold."""
    database.migrate(before=_back_up_before_upgrade)


def made_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def _back_up_before_upgrade(migrations_applied: int) -> None:
    if not migrations_applied:
        return
    try:
        # An upgrade that stopped half way has another number, and does not replace the backup from before it.
        _write(_path(f"before-upgrade-{timezone.now():%F}-{migrations_applied}"))
    except CommandError as error:
        raise CommandError(
            f"{error}\nThe shop was not upgraded, since it could not be backed up first. "
            "Free some space, or set SHOP_BACKUP_DIR to another folder."
        ) from error


def _write(path: Path) -> None:
    try:
        _check_disk_is_mounted(path.parent)
        # Not its parents: they may stand for a disk that is not mounted.
        path.parent.mkdir(mode=0o700, exist_ok=True)
        _delete_abandoned_drafts()
        needed = SPARE_BYTES + sum(latest.stat().st_size for latest in _oldest_first("*")[-1:])
        has_room = shutil.disk_usage(path.parent).free > needed
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
    if not has_room:
        raise CommandError(f"There is too little free space in {path.parent}.")
    write_backup(path)


def _check_disk_is_mounted(folder: Path) -> None:
    """An unplugged disk leaves its mount point behind, as an empty folder on the shop's own disk."""
    last_elsewhere = run_file("backup_folder")
    if _is_on_another_disk(folder if folder.exists() else folder.parent):
        last_elsewhere.write_text(str(folder))
    elif last_elsewhere.exists() and last_elsewhere.read_text() == str(folder) and not _oldest_first("*"):
        raise CommandError(f"The disk that held {folder} is not connected.")


def _is_on_another_disk(folder: Path) -> bool:
    return bool(folder.stat().st_dev != settings.DATA_DIR.stat().st_dev)


def _delete_abandoned_drafts() -> None:
    """A process that is killed leaves one, with shoppers' data in it."""
    for draft in settings.BACKUP_DIR.glob(f".{_path('*').name}.*"):
        if made_at(draft) < timezone.now() - DRAFT_ABANDONED_AFTER:
            shutil.rmtree(draft, ignore_errors=True)


def _delete_old() -> None:
    """By number and not by age, so that a wrong clock or a long stop never deletes them all."""
    kept = _oldest_first("nightly-*")[-NIGHTS_KEPT:]
    if len(kept) == NIGHTS_KEPT:
        for path in _oldest_first("*"):
            if made_at(path) < made_at(kept[0]):
                path.unlink()


def _oldest_first(pattern: str) -> list[Path]:
    return sorted(settings.BACKUP_DIR.glob(_path(pattern).name), key=made_at)


def _path(name: str) -> Path:
    """Several shops may share the folder, so each marks its own files."""
    folder: Path = settings.BACKUP_DIR
    return folder / f"shop-{salted_hmac('backup', '').hexdigest()[:6]}-{name}.backup"
