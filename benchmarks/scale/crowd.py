"""Fills the shop that this process is set up for. A few shoppers really chat, and SQL copies all that they leave."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
from django.contrib.postgres.fields import ArrayField
from django.db import connection, models, transaction
from pgvector import HalfVector

from benchmarks.messages import visits
from benchmarks.scale.sale import DELIVERY
from catalog.models import ProductEntry, Variant
from catalog.search.vectors import ensure_vector_index
from language.embeddings import embed, model_name
from memory.models import (
    ConsentRecord,
    Conversation,
    Fact,
    Mention,
    Node,
    Profile,
    Shopper,
    Trace,
    Turn,
    TurnEntry,
)
from memory.profiles import summarise
from memory.recall import embed_pending_turns
from memory.shoppers import set_consent, shopper_by_id
from memory.turns import open_conversation
from sales import steps
from sales.cart import add_to_cart, empty_cart
from sales.drafts import open_draft
from sales.models import Bill, BillLine, CartLine
from shop_assistant.chat.turn import Message, answer
from shop_assistant.console.tasks import count_days

ORIGINALS = 50
BUYERS = 10  # Of the originals. The first one's order is still to be shipped.
OVER_DAYS = 30
NOISE = 0.02  # In each dimension. It leaves a cosine of about 0.93 with the original's vector.
STRIDE = 100_000  # Between the ids of one copy and the next.
COPIED: list[type[models.Model]] = [
    *(Shopper, ConsentRecord, Conversation, Turn, TurnEntry, Trace, Node, Fact, Mention, Profile),
    *(CartLine, Bill, BillLine),
]


def fill(shoppers: int) -> None:
    _give_products_vectors()
    Shopper.objects.all().delete()
    for number, visit in enumerate(islice(visits(seed=1), ORIGINALS)):
        _chat(shopper_by_id(f"shopper-{number}"), visit)
    for number, variant in enumerate(Variant.objects.for_sale()[:BUYERS]):
        _buy(shopper_by_id(f"shopper-{number}"), variant, is_shipped=number > 0)
    while embed_pending_turns():
        pass
    _copy_shoppers(shoppers // ORIGINALS - 1)
    _run("VACUUM ANALYZE")
    count_days()


def _give_products_vectors() -> None:
    """Each gets the real vector of one product of its family, with noise added."""
    entries = list(ProductEntry.objects.values_list("pk", "product__handle", "embedded_text"))
    texts = {handle.partition("--")[0]: text for _, handle, text in entries}
    real, chance = dict(zip(texts, embed(list(texts.values())), strict=True)), np.random.default_rng(0)
    _run("CREATE TEMPORARY TABLE noisy (id bigint, vector halfvec)")
    with connection.cursor() as cursor, cursor.copy("COPY noisy FROM STDIN") as copy:
        for pk, handle, _ in entries:
            vector = chance.normal(real[handle.partition("--")[0]], NOISE)
            copy.write_row((pk, HalfVector(vector / np.linalg.norm(vector)).to_text()))
    _run(
        "UPDATE catalog_productentry SET embedding = vector, embedding_model = %s FROM noisy WHERE id = product_id",
        [model_name()],
    )
    ensure_vector_index(dimensions=len(vector))
    _run("ANALYZE")


def _chat(shopper: Shopper, visit: list[str]) -> None:
    set_consent(shopper, remember=True, remember_sensitive=True, source="api")
    for place, text in enumerate(visit):
        answer(Message(open_conversation(shopper, f"visit {place // 7}", channel="web"), text))
    summarise(shopper)


def _buy(shopper: Shopper, variant: Variant, *, is_shipped: bool) -> None:
    empty_cart(shopper)
    add_to_cart(shopper, variant)
    bill = open_draft(shopper.conversations.latest("pk"), **DELIVERY, postcode="10110")
    steps.agree(bill, version=bill.version)
    steps.mark_paid(bill)
    if is_shipped:
        steps.ship(bill, tracking_number="TH1234567890", tracking_url="")


@transaction.atomic
def _copy_shoppers(copies: int) -> None:
    _run("SET LOCAL session_replication_role = replica")  # Skips the check of each foreign key.
    for model in COPIED:
        table, fields = model._meta.db_table, model._meta.concrete_fields
        columns = ", ".join(f'"{field.column}"' for field in fields)
        values = ", ".join(_copied_value(field, copies) for field in fields)
        _run(f"INSERT INTO {table} ({columns}) SELECT {values} FROM generate_series(1, {copies}) copy, {table}")  # noqa: S608
        if model._meta.auto_field:
            _run("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, (copies + 1) * STRIDE])


def _copied_value(field: "models.Field[Any, Any]", copies: int) -> str:
    column = f'"{field.column}"'
    if field.primary_key or field.related_model in COPIED:
        return f"{column} + copy * {STRIDE}"
    if field.one_to_one:
        return "NULL"  # A bill's order, which is not copied.
    if isinstance(field, ArrayField) and field.name in ("fact_ids", "remembered_ids", "recalled_ids"):
        return f"ARRAY(SELECT unnest({column}) + copy * {STRIDE})"
    if isinstance(field, models.DateTimeField):
        return f"{column} - ({copies} - copy) * interval '{OVER_DAYS} days' / {copies}"
    return f"{column} || '-' || copy" if field.unique or field.name == "number" else column


def _run(sql: str, parameters: Iterable[Any] = ()) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, list(parameters) or None)
