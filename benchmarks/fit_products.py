"""Fits catalog.search.scoring.WEIGHTS, and reports hit@5 with each fifth of the queries left out in turn.

    python -m benchmarks.fit_products FOLDER

FOLDER holds products.csv (sku, name) and queries.csv (query, and the relevant SKUs with spaces between them).
"""

import csv
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from benchmarks.fitting import Example, relevant_in_top, report, set_up

set_up()

from catalog.models import Product, ProductEntry, Variant  # noqa: E402
from catalog.search.indexing import entry_for  # noqa: E402
from catalog.search.matching import match  # noqa: E402
from catalog.search.ranking import SHORTLIST_BY_MEANING, SHORTLIST_BY_WORDS  # noqa: E402
from catalog.search.scoring import SET_BY_HAND, WEIGHTS, rough_scores, signals  # noqa: E402
from catalog.search.word_index import Row, WordIndex  # noqa: E402
from catalog.traits import product_traits  # noqa: E402
from language.embeddings import embed  # noqa: E402
from language.ranking import best_first  # noqa: E402

FOLDS = 5


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def examples_of(rows: list[dict[str, str]], queries: list[dict[str, str]]) -> Iterator[Example]:
    entries: list[ProductEntry] = []
    for row in rows:
        product = Product(pk=len(entries), title=row["name"])
        product.traits = product_traits(product)
        entries.append(entry_for(product, [Variant(sku=row["sku"])]))
    terms = [Row(entry.pk, 1, entry.name_terms, entry.detail_terms) for entry in entries]
    index = WordIndex().updated(np.zeros(0, np.intp), terms)
    vectors = embed([entry.embedded_text for entry in entries])
    for number, (query, vector) in enumerate(zip(queries, embed([query["query"] for query in queries]), strict=True)):
        matches, cosines = match(query["query"], index), vectors @ vector
        by_words = best_first(rough_scores(matches, index), SHORTLIST_BY_WORDS)
        shortlist = np.union1d(by_words, best_first(cosines, SHORTLIST_BY_MEANING))
        relevant = set(query["relevant"].split())
        is_relevant = np.array([rows[position]["sku"] in relevant for position in shortlist], np.float32)
        found = signals(matches, index, shortlist, cosines[shortlist])
        yield Example(number % FOLDS, found, is_relevant, len(relevant))


def hit_at_5(example: Example, weights: Mapping[str, float]) -> float:
    return min(relevant_in_top(example, weights, 5), 1)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    examples = list(examples_of(read(folder / "products.csv"), read(folder / "queries.csv")))
    print(json.dumps(report(examples, hit_at_5, shipped=WEIGHTS, fixed=SET_BY_HAND), indent=4))
