"""Which of the shop's products a storefront page is about."""

from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from django.db.models import Q

from catalog.models import Product


def product_of_page(*, named: str, url: str) -> Product | None:
    """By the handle, id or SKU that the page names, or else by its address."""
    published = Product.objects.filter(published=True)
    return next(filter(None, (published.filter(clue).first() for clue in _clues(named, url))), None)


def _clues(named: str, url: str) -> Iterator[Q]:
    if named:
        yield from (Q(handle=named), Q(external_id=named), Q(variants__sku=named))
    if url:
        parts = urlsplit(url)
        bare = f"{parts.scheme}://{parts.netloc}{parts.path}".rstrip("/")
        *_, folder, last = ["", *unquote(parts.path).replace("\0", "").rstrip("/").split("/")]
        if folder in ("product", "products"):
            yield Q(handle=last)
        yield Q(url__in=[url, bare, f"{bare}/", unquote(bare).replace("\0", "")])
