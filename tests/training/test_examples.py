from random import Random

import numpy as np
import pytest

from language import reader
from language.reader.decoding import decode_spans
from language.reader.labels import SPAN_TYPES
from language.reader.network import Scores, Vocabulary
from training import corpus
from training.examples import batches, example, readable_pieces
from training.measuring import UNTUNED


@pytest.fixture(scope="module")
def examples():
    vocabulary = Vocabulary(reader.prepare(), readable_pieces(reader.prepare()))
    return [(message, each) for message in corpus.load(corpus.HELD_OUT) if (each := example(message, vocabulary))]


def test_a_network_that_met_its_targets_would_give_the_labels_back(examples):
    def is_given_back(message, each):
        types, begins, about_another = np.array(each.targets).T
        scores = Scores(np.zeros(0), each.words, np.eye(1 + len(SPAN_TYPES))[types], begins, about_another)
        return decode_spans(message.text, scores, UNTUNED) == message.spans

    # The rest have a span that ends inside one of the dictionary's words.
    assert np.mean([is_given_back(*pair) for pair in examples]) > 0.97


def test_each_example_is_in_one_batch(examples):
    batched = [each for batch in batches([each for _, each in examples], Random(0)) for each in batch]
    assert sorted(map(id, batched)) == sorted(id(each) for _, each in examples)
