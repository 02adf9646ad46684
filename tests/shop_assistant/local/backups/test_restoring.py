import json
from zipfile import ZipFile

import psycopg
import pytest
from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from shop_assistant.local.backups.archive import MANIFEST, checked_manifest, writing
from shop_assistant.local.backups.restoring import restore
from shop_assistant.local.backups.tables import shop_tables
from tests.processes import Shop
from tests.releases.test_opening import KEPT


@pytest.fixture
def external_shop(tmp_path):
    """Its database is an empty one on the test run's own Postgres."""
    with psycopg.connect(host=str(settings.SOCKET_DIR), port=5432, user="shop", autocommit=True) as server:
        server.execute("CREATE DATABASE restored")
        url = f"postgres://shop@/restored?host={settings.SOCKET_DIR}"
        yield Shop(tmp_path / "external", DATABASE_URL=url, REDIS_URL=settings.REDIS_URL)
        server.execute("DROP DATABASE restored WITH (FORCE)")


def members(file):
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def altered(path, changed_members):
    with writing(path) as archive:
        for name, content in (members(KEPT[-1]) | changed_members).items():
            archive.writestr(name, content)
    return path


def contents(file):
    """All but the time at which it was made."""
    return members(file) | {MANIFEST: checked_manifest(file).model_dump(exclude={"made_at"})}


def test_a_shop_moves_to_an_external_database_unchanged(new_shop, external_shop, tmp_path):
    said = new_shop.run("restore", KEPT[-1]).stdout
    assert f"as of {checked_manifest(KEPT[-1]).made_at:%Y-%m-%d %H:%M} UTC" in said
    assert "erased after that time are back" in said
    new_shop.run("backup", tmp_path / "first")

    # Nothing that goes wrong on the way stands in the way of the next try.
    assert "no shop in the database" in external_shop.run("backup", tmp_path / "first", check=False).stderr
    broken = altered(tmp_path / "broken", {"tables/memory_turn": b"not rows"})
    assert "nothing was restored" in external_shop.run("restore", broken, check=False).stderr
    old_key = (external_shop.folder / "secret_key").read_text()

    external_shop.run("restore", tmp_path / "first")
    assert "already a shop" in external_shop.run("restore", KEPT[-1], check=False).stderr
    external_shop.run("backup", tmp_path / "second")
    assert contents(tmp_path / "second") == contents(tmp_path / "first")
    assert [file.read_text() for file in external_shop.folder.glob("secret_key.before-*")] == [old_key]
    assert not (external_shop.folder / "postgres").exists()


def test_every_table_is_saved(db):
    assert {table.name for table in shop_tables(apps)} == {*connection.introspection.table_names()} - {
        "django_migrations"
    }


def test_a_newer_releases_tables_are_refused(tmp_path):
    manifest = json.loads(members(KEPT[-1])[MANIFEST])
    manifest |= {"release": "9.0", "migrations": [*manifest["migrations"], ["memory", "0999_later"]]}
    with pytest.raises(CommandError, match=r"newer release \(9.0\)"):
        restore(altered(tmp_path / "newer", {MANIFEST: json.dumps(manifest)}))


def test_another_secret_key_is_refused_before_anything_is_made(tmp_path):
    shop = Shop(tmp_path / "shop", SHOP_SECRET_KEY="another")
    assert "SHOP_SECRET_KEY is not the key" in shop.run("restore", KEPT[-1], check=False).stderr
    assert not shop.folder.exists()
