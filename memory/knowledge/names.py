"""What articles and their writers are called. A slug is also the article's path in a bundle."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

OWNER = "human:owner"
RESERVED = {"index", "log"}
UNFIT_FOR_A_PATH = re.compile(r'[\x00-\x1f\x7f\\:*?"<>|]')
# File systems allow 255 bytes to a name, and a Thai letter takes three.
MAX_NAME_BYTES = 240


def person(name: str) -> str:
    return f"human:{name}"


def is_person(actor: str) -> bool:
    return actor.startswith("human:")


def is_safe_path(path: str) -> bool:
    return not UNFIT_FOR_A_PATH.search(path) and all(
        part
        and part == part.strip()
        and not part.startswith(".")
        and len(part.encode(errors="replace")) <= MAX_NAME_BYTES
        for part in path.split("/")
    )


def validate_slug(slug: str) -> None:
    if not is_safe_path(slug) or slug.rpartition("/")[2].lower() in RESERVED or ".md/" in slug:
        raise ValidationError(
            _("“%(slug)s” cannot be a short name. Use letters, digits and hyphens, but not “index” or “log”.")
            % {"slug": slug}
        )


def free_slug(title: str, taken: Container[str]) -> str:
    # Django's slugify drops Thai vowels and tone marks.
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in title.lower())
    stem = "-".join(kept.split())[:60].strip("-") or "article"
    candidates = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in candidates if slug not in taken and slug not in RESERVED)
