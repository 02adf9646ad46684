"""Where a shop keeps things. The settings import this, so it imports nothing of Django's."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

NAME = "shop-assistant"


def is_root() -> bool:
    return os.geteuid() == 0


def data_folder() -> Path:
    default = Path("/var/lib", NAME) if is_root() else platformdirs.user_data_path(NAME)
    return _from_environment("SHOP_DATA_DIR", default)


def cache_folder() -> Path:
    # Under root, Postgres runs as another user, who could not reach programs in root's home.
    default = Path("/var/cache", NAME) if is_root() else platformdirs.user_cache_path(NAME)
    return _from_environment("SHOP_CACHE_DIR", default)


def socket_folder(data: Path) -> Path:
    """Outside the data folder, since a socket's path holds only about 100 bytes."""
    digest = hashlib.sha256(bytes(data)).hexdigest()[:16]
    return Path("/tmp", f"{NAME}-{os.geteuid()}-{digest}")  # noqa: S108 - its owner is checked before use


def secret_key(data: Path) -> str:
    return write_once(data / "secret_key", secrets.token_urlsafe(50))


def write_once(path: Path, text: str) -> str:
    """What a private file holds, which is `text` if it is new. Processes that race all get the winner's."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(text)
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


def _from_environment(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().resolve()
