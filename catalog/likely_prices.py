"""Every variant's price, held in this process to tell which of thousands are worth fetching. None is ever quoted."""

import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime

import numpy as np
from django.utils import timezone
from numpy.typing import NDArray

from catalog.prices import CURRENT_PRICE
from catalog.search.trait_index import Mask
from infrastructure.sql import execute, execute_prepared

_LONG_AGO, _NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_ROW = np.dtype([("id", ">i8"), ("now", ">f8"), ("regular", ">f8")])
_CHANGED = f"""
    SELECT string_agg(int8send(catalog_variant.id) || float8send({CURRENT_PRICE}) || float8send(price), ''), least(
        min(sale_starts_at) FILTER (WHERE sale_starts_at > statement_timestamp()),
        min(sale_ends_at) FILTER (WHERE sale_ends_at > statement_timestamp())
    )
    FROM catalog_variant JOIN catalog_product ON catalog_product.id = product_id WHERE updated_at > %s
"""  # noqa: S608


@dataclass(frozen=True)
class _Known:
    updated_at: datetime = _LONG_AGO
    until: datetime = _NEVER  # When the next sale starts or ends.
    # By the variant's id. The last place is for ids that are not known.
    now: NDArray[np.float64] = field(default_factory=lambda: np.full(1, np.nan))
    on_sale: Mask = field(default_factory=lambda: np.ones(1, bool))


_known = _Known()
_lock = threading.Lock()


def likely_prices(variant_ids: NDArray[np.int64]) -> tuple[NDArray[np.float64], Mask]:
    """Their current prices, and whether they are on sale. Only products that changed since the last call are read."""
    global _known  # noqa: PLW0603
    with _lock:
        [(updated_at,)] = execute_prepared("SELECT max(updated_at) FROM catalog_product")
        if timezone.now() >= _known.until or (updated_at and updated_at < _known.updated_at):
            _known = _Known()
        if updated_at and updated_at > _known.updated_at:
            _known = _caught_up(_known, updated_at)
        return _known.now.take(variant_ids, mode="clip"), _known.on_sale.take(variant_ids, mode="clip")


def _caught_up(known: _Known, updated_at: datetime) -> _Known:
    [(packed, until)] = execute(_CHANGED, [known.updated_at])
    rows = np.frombuffer(packed or b"", _ROW)
    more = (0, max(rows["id"].max(initial=0) + 2 - len(known.now), 0))
    now, on_sale = np.pad(known.now, more, "edge"), np.pad(known.on_sale, more, "edge")
    now[rows["id"]], on_sale[rows["id"]] = rows["now"], rows["now"] < rows["regular"]
    return _Known(updated_at, min(known.until, until or _NEVER), now, on_sale)
