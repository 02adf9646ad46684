"""Fits the weights of a linear ranker, and measures it on queries that it was not fitted to."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

import django
import numpy as np

from language import embeddings
from language.ranking import Scores, best_first, weigh

SHRINKAGE = 0.5
STEPS = 40


@dataclass(frozen=True)
class Example:
    fold: int
    signals: Mapping[str, Scores]
    is_relevant: Scores  # 1 or 0 for each candidate.
    relevant_count: int  # Candidates or not.


Measure = Callable[[Example, Mapping[str, float]], float]


def set_up() -> None:
    """Fitting needs the settings and the embedding model, but no database."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop_assistant.settings")
    django.setup()
    embeddings.prepare()


def relevant_in_top(example: Example, weights: Mapping[str, float], limit: int) -> float:
    return float(example.is_relevant[best_first(weigh(example.signals, weights), limit)].sum())


def fit(examples: Sequence[Example], fixed: Mapping[str, float]) -> dict[str, float]:
    """Make the relevant candidates likeliest under a softmax of the scores, by damped Newton steps."""
    names = [name for name in examples[0].signals if name not in fixed]
    usable = [example for example in examples if example.is_relevant.any()]
    tables = [np.array([example.signals[name] for name in names], np.float64) for example in usable]
    offsets = [sum(weight * example.signals[name] for name, weight in fixed.items()) for example in usable]
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        gradient, curvature = SHRINKAGE * weights, SHRINKAGE * np.eye(len(names))
        for example, table, offset in zip(usable, tables, offsets, strict=True):
            scores = weights @ table + offset
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            expected = table @ chances
            gradient += expected - table @ example.is_relevant / example.is_relevant.sum()
            curvature += (table * chances) @ table.T - np.outer(expected, expected)
        step = np.linalg.solve(curvature, gradient)
        weights -= step / max(2, np.abs(step).max())
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)} | dict(fixed)


def report(
    examples: Sequence[Example], measure: Measure, *, shipped: Mapping[str, float], fixed: Sequence[str] = ()
) -> dict[str, object]:
    """New weights, with the measure for them, for the shipped ones, and for each fold when it is left out."""
    kept = {name: shipped[name] for name in fixed}
    fitted = fit(examples, kept)
    folds = {example.fold for example in examples}
    without = {fold: fit([example for example in examples if example.fold != fold], kept) for fold in folds}
    return {
        "weights": fitted,
        "fitted": round(mean(measure(example, fitted) for example in examples), 3),
        "held_out": round(mean(measure(example, without[example.fold]) for example in examples), 3),
        "shipped": round(mean(measure(example, shipped) for example in examples), 3),
        "n": len(examples),
    }
