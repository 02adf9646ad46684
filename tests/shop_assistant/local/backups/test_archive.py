import json
import stat
from zipfile import ZipFile

import pytest
from django.core.management import CommandError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shop_assistant.local.backups.archive import MANIFEST, checked_manifest, writing

ROWS = bytes(range(256))
FIELDS = {
    "format": 1,
    "release": "1",
    "made_at": "2026-01-01T00:00:00Z",
    "secret_key": "k",
    "migrations": [],
    "tables": [{"name": "memory_shopper", "columns": ["id"], "last_ids": {}}],
}


def write(path, **changes):
    with writing(path) as archive:
        archive.writestr(MANIFEST, json.dumps(FIELDS | changes))
        archive.writestr("tables/memory_shopper", ROWS)
    return path


def test_it_replaces_an_earlier_backup_and_is_private(tmp_path):
    write(tmp_path / "shop").chmod(0o644)
    file = write(tmp_path / "shop", release="2")
    assert (checked_manifest(file).release, stat.S_IMODE(file.stat().st_mode)) == ("2", 0o600)


def test_a_backup_that_fails_leaves_only_the_earlier_one(tmp_path):
    before = write(tmp_path / "shop").read_bytes()
    with pytest.raises(KeyboardInterrupt), writing(tmp_path / "shop"):
        raise KeyboardInterrupt
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_it_replaces_nothing_else(tmp_path):
    (tmp_path / "products.csv").write_text("sku,price")
    for path in (tmp_path / "products.csv", tmp_path):
        with pytest.raises(CommandError, match="is not a backup"):
            write(path)
    assert (tmp_path / "products.csv").read_text() == "sku,price"


def test_a_newer_format_is_named_whatever_else_it_holds(tmp_path):
    with pytest.raises(CommandError, match=r"format 99.*Upgrade"):
        checked_manifest(write(tmp_path / "shop", format=99, tables="elsewhere"))


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(place=st.integers(0, 2000), bit=st.integers(0, 7), cut=st.booleans())
def test_damage_anywhere_is_refused_or_harmless(tmp_path, place, bit, cut):
    content = bytearray(write(tmp_path / "whole").read_bytes())
    place %= len(content)
    content[place] ^= 1 << bit
    (tmp_path / "damaged").write_bytes(content[:place] if cut else content)
    try:
        manifest = checked_manifest(tmp_path / "damaged")
    except CommandError:
        return
    assert manifest == checked_manifest(tmp_path / "whole")
    with ZipFile(tmp_path / "damaged") as archive:
        assert archive.read("tables/memory_shopper") == ROWS
