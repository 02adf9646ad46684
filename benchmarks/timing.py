import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np


@dataclass
class Timings:
    milliseconds: list[float] = field(default_factory=list)

    @contextmanager
    def timed(self) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.milliseconds.append((time.perf_counter() - started) * 1000)

    @property
    def p50(self) -> float:
        return round(float(np.percentile(self.milliseconds, 50)), 2)

    @property
    def p95(self) -> float:
        return round(float(np.percentile(self.milliseconds, 95)), 2)

    def as_json(self) -> dict[str, float]:
        return {"p50": self.p50, "p95": self.p95, "n": len(self.milliseconds)}


def ratio(numerator: float, denominator: float) -> float:
    return round(numerator / denominator, 2)


def progress(text: str) -> None:
    print(f"{time.strftime('%H:%M:%S')} {text}", file=sys.stderr, flush=True)
