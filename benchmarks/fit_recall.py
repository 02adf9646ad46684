"""Fits memory.recall.scoring.WEIGHTS, and reports recall@10 with each long conversation left out in turn.

python -m benchmarks.fit_recall LOCOMO_JSON
"""

import json
import sys
from collections.abc import Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.fitting import Example, relevant_in_top, report, set_up

set_up()

from language.embeddings import embed  # noqa: E402
from memory.models import Turn  # noqa: E402
from memory.recall.history import History, Row  # noqa: E402
from memory.recall.indexing import entry_for  # noqa: E402
from memory.recall.scoring import WEIGHTS, signals  # noqa: E402


def history_of(turns: list[tuple[int, dict[str, str]]]) -> History:
    rows: list[Row] = []
    for (conversation, turn), vector in zip(turns, embed([turn["text"] for _, turn in turns]), strict=True):
        entry = entry_for(Turn(text=turn["text"]))
        at = datetime.fromisoformat(turn["at"]).timestamp()
        said = (conversation, at, turn["role"], turn.get("name", ""))
        rows.append(Row(len(rows) + 1, 0, *said, entry.asks, entry.tells_time, entry.terms, vector))
    return History().extended(rows)


def examples_of(fold: int, person: dict[str, Any]) -> Iterator[Example]:
    turns = [(number, turn) for number, visit in enumerate(person["conversations"]) for turn in visit["turns"]]
    history, questions = history_of(turns), person["questions"]
    for question, vector in zip(questions, embed([question["query"] for question in questions]), strict=True):
        relevant = set(question["relevant"])
        is_relevant = np.array([turn["ref"] in relevant for _, turn in turns], np.float32)
        yield Example(fold, signals(history, question["query"], history.cosines(vector)), is_relevant, len(relevant))


def recall_at_10(example: Example, weights: Mapping[str, float]) -> float:
    return relevant_in_top(example, weights, 10) / example.relevant_count


if __name__ == "__main__":
    people = json.loads(Path(sys.argv[1]).read_bytes())
    examples = [example for fold, person in enumerate(people) for example in examples_of(fold, person)]
    print(json.dumps(report(examples, recall_at_10, shipped=WEIGHTS), indent=4))
