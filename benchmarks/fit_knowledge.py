"""Fits memory/knowledge/weights.json, and reports each set's figures from weights that were fitted without it.

    python -m benchmarks.fit_knowledge [FOLDER ...]

The invented shops in benchmarks/faqs are always used. Each FOLDER adds a faq.csv (slug, question, answer) and a
queries.csv (query, and the relevant slug, if there is one).
"""

import csv
import json
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from statistics import mean

import numpy as np
import yaml

from benchmarks.fitting import Example, fit, set_up

set_up()

from language import embeddings  # noqa: E402
from language.ranking import weigh  # noqa: E402
from memory.knowledge import scoring, topics  # noqa: E402
from memory.knowledge.evidence import Evidence, gather  # noqa: E402
from memory.knowledge.index import Index  # noqa: E402
from memory.knowledge.indexing import entries_of  # noqa: E402
from memory.knowledge.models import Article, Entry  # noqa: E402
from memory.knowledge.question import Question  # noqa: E402
from memory.knowledge.sheets import read_faqs  # noqa: E402

Weights = dict[str, dict[str, float]]
SHRINKAGE = 1.0
ORPHANS_ASKED = 0.2
UNFORESEEN = 0.1
SHARES = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.2, 0.1, 0.1, 0.05, 0.05, 0.03, 0.03)
FAQS = Path(__file__).with_name("faqs")


@dataclass
class Shop:
    name: str
    # Each article with its entries. Those that share a slug are one article in different languages.
    articles: list[tuple[Article, list[Entry]]]
    questions: list[tuple[Question, str]]
    # The share of its articles that each variation of the shop keeps. The first is the one measured.
    shares: Sequence[float]

    @classmethod
    def of(cls, name: str, articles: list[Article], labelled: list[tuple[str, str]], shares: Sequence[float]) -> "Shop":
        entries = [list(entries_of(article)) for article in articles]
        flat = [entry for own in entries for entry in own]
        for entry, vector in zip(flat, embeddings.embed([entry.text for entry in flat]), strict=True):
            entry.vector = vector.tobytes()
        vectors = embeddings.embed([text for text, _slug in labelled])
        asked = [(Question.of(text, vector), slug) for (text, slug), vector in zip(labelled, vectors, strict=True)]
        return cls(name, list(zip(articles, entries, strict=True)), asked, shares)

    def examples(self, *, with_vectors: bool) -> Iterator[Example]:
        """Taking articles away makes questions that nothing answers, and taking topics away, unforeseen wordings."""
        chance = random.Random(self.name)
        for variation, share in enumerate(self.shares):
            by_slug = {pair[0].slug: pair for pair in chance.sample(self.articles, len(self.articles))}
            kept = chance.sample(list(by_slug.values()), round(share * len(by_slug)))
            index = Index([article for article, _entries in kept], [entries for _article, entries in kept])
            for question, slug in self.questions:
                marks = np.array([article.slug == slug for article in index.articles], np.float32)
                if slug and not marks.any() and chance.random() > ORPHANS_ASKED:
                    continue
                asked = _without_topics(question) if variation and chance.random() < UNFORESEEN else question
                yield Example(
                    variation, gather(asked if with_vectors else replace(asked, vector=None), index), marks, 1
                )


def _without_topics(question: Question) -> Question:
    return replace(question, concepts=[each for each in question.concepts if not each.startswith(topics.TOPIC)])


def invented(path: Path) -> Shop:
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    wording = 4 if "bilingual" in data else 2
    rows = data.get("bilingual") or data["articles"]
    articles = [Article(slug=row[0], title=row[n], body=row[n + 1]) for row in rows for n in range(0, wording, 2)]
    labelled = [(text, row[0]) for row in rows for text in row[wording:]] + [(text, "") for text in data["unanswered"]]
    return Shop.of(path.stem, articles, labelled, SHARES)


def as_pages(path: Path) -> Shop:
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    rows, articles, labelled = iter(data["bilingual"]), [], [(text, "") for text in data["unanswered"]]
    for thai, english, count in data["pages"]:
        sections = list(islice(rows, count))
        labelled += [(text, thai) for row in sections for text in row[4:]]
        for title, n in ((thai, 0), (english, 2)):
            body = "\n\n".join(f"## {row[n]}\n\n{row[n + 1]}" for row in sections)
            articles.append(Article(slug=thai, title=title, body=body))
    return Shop.of(f"{path.stem} as pages", articles, labelled, (1, 1, 0.7, 0.5))


def published(folder: Path) -> Shop:
    faqs, _unread = read_faqs(folder / "faq.csv")
    articles = [Article(slug=f.slug, title=f.questions[0], phrasings=f.questions[1:], body=f.answer) for f in faqs]
    with (folder / "queries.csv").open(encoding="utf-8", newline="") as file:
        labelled = [(row["query"], row["relevant"]) for row in csv.DictReader(file)]
    return Shop.of(folder.name, articles, labelled, (1, 0.3, 0.05) if len(articles) > 100 else (1, 0.7))


def best_of(example: Example, rank: dict[str, float]) -> tuple[dict[str, float], bool]:
    """The evidence for the article that ranks first, and whether it is the right one."""
    ranks = weigh(example.signals, rank)
    judged: Evidence = scoring.with_rivalry(dict(example.signals), ranks)
    place = int(ranks.argmax())
    return {name: float(values[place]) for name, values in judged.items()}, bool(example.is_relevant[place])


def fit_both(examples: Sequence[Example]) -> Weights:
    """The ranking weights, then a logistic regression on whether the article that they put first is right."""
    rank = fit(examples, {})
    firsts = [best_of(example, rank) for example in examples]
    table = np.array([list(evidence.values()) for evidence, _is_right in firsts])
    is_right = np.array([right for _evidence, right in firsts])
    weights = np.zeros(table.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-table @ weights))
        curvature = (table.T * chances * (1 - chances)) @ table + SHRINKAGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, table.T @ (chances - is_right) + SHRINKAGE * weights)
    return {"rank": rank, "judge": {name: round(float(w), 2) for name, w in zip(firsts[0][0], weights, strict=True)}}


def measure(examples: Sequence[Example], weights: Weights) -> dict[str, float]:
    hits, decided = [], []
    for example in examples:
        evidence, is_right = best_of(example, weights["rank"])
        odds = np.exp(sum(weights["judge"][name] * value for name, value in evidence.items()))
        hits += [is_right] if example.is_relevant.any() else []
        decided.append(is_right if odds / (1 + odds) >= scoring.CONFIDENT else not example.is_relevant.any())
    return {"hit@1": round(mean(hits), 3), "decided": round(mean(decided), 3)}


def main(folders: list[str]) -> None:
    shops = [*map(invented, sorted(FAQS.glob("*.yaml"))), as_pages(FAQS / "everyday.yaml")]
    shops += [published(Path(folder)) for folder in folders]
    fitted = {}
    for mode, with_vectors in (("with vectors", True), ("words only", False)):
        sets = {shop.name: list(shop.examples(with_vectors=with_vectors)) for shop in shops}
        fitted[mode] = fit_both([example for examples in sets.values() for example in examples])
        for shop in shops:
            own = sets[shop.name][: len(shop.questions)]
            without = fit_both(
                [example for name in sets if name.split()[0] != shop.name.split()[0] for example in sets[name]]
            )
            print(mode, shop.name, "fitted", measure(own, fitted[mode]), "held out", measure(own, without))
    scoring.WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
