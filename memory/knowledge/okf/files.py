"""A bundle is a set of files by path. This reads and writes one as a folder or a zip, within limits."""

import codecs
import io
import os
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from memory.knowledge.names import is_safe_path

Files = dict[str, bytes]

MAX_FILES = 10_000
MAX_MEGABYTES = 50
MAX_PATH_CHARACTERS = 1_000


def read(path: Path) -> Files:
    """A folder, a zip or one file. Hidden files are left out, and so are links, which could lead anywhere."""
    try:
        if path.suffix.lower() == ".zip" and path.is_file():
            return _read_zip(path)
        found = _walk(path) if path.is_dir() else iter([(path.name, path)])
        paths, size = {}, 0
        for name, file in found:
            paths[name], size = file, size + file.stat().st_size
            _check(name, len(paths), size)
        return {name: paths[name].read_bytes() for name in sorted(paths)}
    except OSError as error:
        raise ValidationError(f"{path.name}: {error.strerror or error}") from None


def _walk(root: Path) -> Iterator[tuple[str, Path]]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if not _is_hidden(name)]
        for file in (Path(folder, name) for name in names if not _is_hidden(name)):
            if file.is_file() and not file.is_symlink():
                yield file.relative_to(root).as_posix(), file


def _read_zip(path: Path) -> Files:
    try:
        with zipfile.ZipFile(path) as archive:
            members, size = {}, 0
            for member in archive.infolist():
                name = member.filename.replace("\\", "/").removeprefix("./")
                if name and not name.endswith("/") and not any(map(_is_hidden, name.split("/"))):
                    members[name], size = member, size + member.file_size
                    _check(name, len(members), size)
            # A read of a set length unpacks no more than that, whatever the size that the zip declared.
            files = {name: _unpack(archive, members[name]) for name in sorted(members)}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise ValidationError(_("The zip is damaged, has a password or is packed in an unusual way.")) from None
    return _unwrapped(files)


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(member) as stream:
        return stream.read(member.file_size)


def _unwrapped(files: Files) -> Files:
    """Zipping a folder puts everything inside one more folder."""
    tops = {name.partition("/")[0] for name in files}
    if len(tops) == 1 and not tops & files.keys():
        return {name.partition("/")[2]: content for name, content in files.items()}
    return files


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name == "__MACOSX"


def _check(name: str, count: int, size: int) -> None:
    if len(name) > MAX_PATH_CHARACTERS or not is_safe_path(name):
        raise ValidationError(_("“%(name)s” cannot be the name of a file in a bundle.") % {"name": name[:100]})
    if count > MAX_FILES or size > MAX_MEGABYTES * 2**20:
        raise ValidationError(
            _("A bundle may hold at most %(files)d files and %(megabytes)d MB.")
            % {"files": MAX_FILES, "megabytes": MAX_MEGABYTES}
        )


def text_of(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise ValidationError(_("The file is not UTF-8 text. Save it again as UTF-8.")) from None


def is_article(path: str, content: bytes) -> bool:
    name = posixpath.basename(path).lower()
    is_readme = name == "readme.md" and not content.startswith(b"---")
    is_blank = not content.removeprefix(codecs.BOM_UTF8).strip()
    return name.endswith(".md") and name not in ("index.md", "log.md") and not is_readme and not is_blank


def as_zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_folder(files: Files, folder: Path) -> list[str]:
    """Writes over an earlier export, deleting nothing. Returns the files there that are no part of this one."""
    present = {name for name, _file in _walk(folder)}
    if present & files.keys() and not {"index.md", "log.md"} <= present:
        raise ValidationError(_("%(folder)s holds files that are not an earlier export.") % {"folder": folder})
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise ValidationError(f"{error.filename}: {error.strerror}") from None
    return sorted(present - files.keys())
