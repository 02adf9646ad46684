import pytest
from django.core.exceptions import ValidationError

from memory.knowledge.okf import files


def read_zip(tmp_path, content):
    (tmp_path / "bundle.zip").write_bytes(content)
    return files.read(tmp_path / "bundle.zip")


def test_what_a_mac_adds_to_a_zip_is_dropped(tmp_path):
    zipped = files.as_zip({"faq/a.md": b"A", "faq/.DS_Store": b"", "__MACOSX/faq/._a.md": b""})
    assert read_zip(tmp_path, zipped) == {"a.md": b"A"}


@pytest.mark.parametrize("name", ["../a.md", "/a.md", "a/../../b.md", "C:\\a.md"])
def test_a_name_that_leaves_the_bundle_is_refused(tmp_path, name):
    with pytest.raises(ValidationError, match="cannot be the name"):
        read_zip(tmp_path, files.as_zip({name: b"A"}))


def test_a_zip_bomb_is_refused(tmp_path):
    bomb = files.as_zip({"a.md": bytes(51 * 2**20)})
    with pytest.raises(ValidationError, match="at most"):
        read_zip(tmp_path, bomb)
    understated = bomb.replace((51 * 2**20).to_bytes(4, "little"), (9).to_bytes(4, "little"))
    with pytest.raises(ValidationError, match="damaged"):
        read_zip(tmp_path, understated)


def test_too_many_files_are_refused(tmp_path):
    with pytest.raises(ValidationError, match="at most"):
        read_zip(tmp_path, files.as_zip({f"{number}.md": b"" for number in range(files.MAX_FILES + 1)}))


def test_links_in_a_folder_are_not_followed(tmp_path):
    files.write_folder({"private.md": b"Private", "bundle/a.md": b"A", "bundle/.git/HEAD": b""}, tmp_path)
    (tmp_path / "bundle" / "b.md").symlink_to(tmp_path / "private.md")
    assert files.read(tmp_path / "bundle") == {"a.md": b"A"}
