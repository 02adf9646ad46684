"""Trains, measures and exports the reader. See docs/reader.md."""

import argparse
import json
import os
from collections.abc import Mapping
from pathlib import Path

from language import reader
from language.reader.decoding import decode
from language.reader.network import LAYOUT, Network
from language.reader.reading import WEIGHTS
from training import corpus, measuring

EPOCHS = 9


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="the folder to write or to read")
    commands = parser.add_subparsers(dest="command", required=True)
    train = commands.add_parser("train", help="train, choose thresholds, measure and export")
    train.add_argument("--epochs", type=int, default=EPOCHS)
    train.add_argument("--seed", type=int, default=0)
    measure = commands.add_parser("measure", help="measure on labelled messages, by default the held-out ones")
    measure.add_argument("files", type=Path, nargs="*", default=[corpus.HELD_OUT])
    measure.add_argument("--errors", action="store_true", help="also list what is misread")
    show = commands.add_parser("show", help="print how a message is read, as a labelled line")
    show.add_argument("message")
    show.add_argument("context", type=reader.Context, nargs="?", default=reader.Context.NONE)
    options = parser.parse_args()

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop_assistant.settings")
    if options.command == "train":
        _train(options.weights, options.epochs, options.seed)
    elif options.command == "measure":
        _measure(options.weights, options.files, with_errors=options.errors)
    else:
        network = Network(options.weights, reader.prepare())
        scores = network.score(options.message, options.context)
        read = decode(options.message, scores, network.thresholds)
        print(measuring.as_line(options.message, read, scores, network.thresholds), read, sep="\n")


def _train(weights: Path, epochs: int, seed: int) -> None:
    from training.fitting import fit

    held_out = corpus.load(corpus.HELD_OUT)
    messages = corpus.apart_from(corpus.load(corpus.MESSAGES), held_out)
    print(f"Training on {len(messages)} messages", flush=True)
    weights.mkdir(parents=True, exist_ok=True)
    fit(messages, reader.prepare(), weights, epochs=epochs, seed=seed)

    def describe(thresholds: Mapping[str, float]) -> None:
        run = {"messages": len(messages), "epochs": epochs, "seed": seed}
        described = {"trained": run, "thresholds": thresholds, "layout": LAYOUT}
        (weights / "reader.json").write_text(json.dumps(described, indent=2) + "\n")

    # Thresholds are chosen for the network as exported, since rounding to int8 moves its probabilities.
    describe(measuring.UNTUNED)
    describe(measuring.tune(measuring.score_all(Network(weights, reader.prepare()), held_out)))
    _measure(weights, [corpus.HELD_OUT], with_errors=False)


def _measure(weights: Path, files: list[Path], *, with_errors: bool) -> None:
    network = Network(weights, reader.prepare())
    scored = measuring.score_all(network, corpus.load(*files))
    if with_errors:
        print(*measuring.misread(scored, network.thresholds), sep="\n")
    print(f"On {len(scored)} messages:")
    for name, figure in measuring.figures(scored, network.thresholds).items():
        print(f"  {name}: {figure}")


if __name__ == "__main__":
    main()
