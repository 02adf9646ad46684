"""Percentiles from histograms, because days can be added up as histograms and not as percentiles."""

import math
from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

# A time is counted under round(ln(ms) * this), which is right to within 2%.
BUCKETS_PER_E = 25
TOTAL = "total"


class Latency(NamedTuple):
    p50: float
    p95: float


def latency_by_step(counts: Mapping[str, int]) -> dict[str, Latency]:
    """Reads the counts named "ms:STEP:BUCKET"."""
    histograms: dict[str, dict[int, int]] = defaultdict(dict)
    for name, number in counts.items():
        if name.startswith("ms:"):
            step, _, bucket = name.removeprefix("ms:").rpartition(":")
            histograms[step][int(bucket)] = number
    return {step: Latency(_percentile(each, 50), _percentile(each, 95)) for step, each in histograms.items()}


def _percentile(histogram: dict[int, int], percent: int) -> float:
    buckets, rank = sorted(histogram), sum(histogram.values()) * percent / 100
    reached = accumulate(histogram[bucket] for bucket in buckets)
    bucket = next(bucket for bucket, so_far in zip(buckets, reached, strict=True) if so_far >= rank)
    return round(math.exp(bucket / BUCKETS_PER_E), 1)
