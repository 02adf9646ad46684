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


@dataclass
class Shop:
    name: str
    articles: list[Article]
    entries: list[list[Entry]]
    questions: list[tuple[Question, str]]

    @classmethod
    def of(cls, name: str, articles: list[Article], labelled: list[tuple[str, str]]) -> "Shop":
        entries = [list(entries_of(article)) for article in articles]
        flat = [entry for own in entries for entry in own]
        for entry, vector in zip(flat, embeddings.embed([entry.text for entry in flat]), strict=True):
            entry.vector = vector.tobytes()
        vectors = embeddings.embed([text for text, _slug in labelled])
        asked = [(Question.of(text, vector), slug) for (text, slug), vector in zip(labelled, vectors, strict=True)]
        return cls(name, articles, entries, asked)

    def examples(self, *, with_vectors: bool) -> list[Example]:
        index = Index(self.articles, self.entries)
        return [
            Example(0, gather(question if with_vectors else replace(question, vector=None), index), marks, 1)
            for question, slug in self.questions
            for marks in [np.array([article.slug == slug for article in self.articles], np.float32)]
        ]

    def variations(self) -> Iterator["Shop"]:
        """The shop, then the same with articles taken away, and with some questions in words that no cue covers."""
        yield self
        if len(self.questions) > 200:
            return
        chance = random.Random(self.name)  # noqa: S311
        for share in (1, 0.9, 0.8, 0.6, 0.3):
            kept = chance.sample(range(len(self.articles)), round(share * len(self.articles)))
            questions = [(_without_cues(q) if chance.random() < 0.2 else q, slug) for q, slug in self.questions]
            slugs = {"", *(self.articles[place].slug for place in kept)}
            questions = [(question, slug) for question, slug in questions if slug in slugs or chance.random() < 0.3]
            yield Shop(self.name, [self.articles[p] for p in kept], [self.entries[p] for p in kept], questions)


def _without_cues(question: Question) -> Question:
    return replace(question, concepts=[each for each in question.concepts if not each.startswith(topics.TOPIC)])


def invented(path: Path) -> Shop:
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    articles = [Article(slug=title, title=title, body=body) for title, body, *_asked in data["articles"]]
    labelled = [(text, title) for title, _body, *asked in data["articles"] for text in asked]
    return Shop.of(path.stem, articles, labelled + [(text, "") for text in data["unanswered"]])


def published(folder: Path) -> Shop:
    faqs = read_faqs(folder / "faq.csv")
    articles = [Article(slug=f.slug, title=f.questions[0], phrasings=f.questions[1:], body=f.answer) for f in faqs]
    with (folder / "queries.csv").open(encoding="utf-8", newline="") as file:
        return Shop.of(folder.name, articles, [(row["query"], row["relevant"]) for row in csv.DictReader(file)])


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
    shops = [*map(invented, sorted(Path(__file__).parent.glob("faqs/*.yaml"))), *(published(Path(f)) for f in folders)]
    fitted = {}
    for mode, with_vectors in (("with vectors", True), ("words only", False)):
        sets = {s.name: [e for each in s.variations() for e in each.examples(with_vectors=with_vectors)] for s in shops}
        fitted[mode] = fit_both([example for examples in sets.values() for example in examples])
        for shop in shops:
            own = sets[shop.name][: len(shop.questions)]
            without = fit_both([example for name in sets if name != shop.name for example in sets[name]])
            print(mode, shop.name, "fitted", measure(own, fitted[mode]), "held out", measure(own, without))
    scoring.WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
